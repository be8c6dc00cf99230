//! Of the answers that are rotations or reflections of each other, `--distinct` keeps the least.

use super::chessboard::Chessboard;

/// The columns of an image of this full board that come before its own. The image must hold the given queens too.
pub fn lesser_image(board: &Chessboard) -> Option<Vec<usize>> {
    let queens: Vec<_> = (0..board.n).filter_map(|row| board.queen_in(row)).collect();
    let mut image = queens.clone();
    // Turning the board upside down, and over its diagonal, by turns, goes through all seven images.
    for flip in 0..7 {
        if flip % 2 == 0 {
            image.reverse();
        } else {
            for (row, col) in image.clone().into_iter().enumerate() {
                image[col] = row;
            }
        }
        if image < queens && (0..board.n).all(|row| !board.is_given(row) || image[row] == queens[row]) {
            return Some(image);
        }
    }
    None
}
