[(true) (false) (null_literal) (this) (super) (void_type) (boolean_type)] @keyword
(method_declaration name: (identifier) @function)
(method_invocation name: (identifier) @function)
[(decimal_integer_literal) (hex_integer_literal) (octal_integer_literal) (binary_integer_literal)
 (decimal_floating_point_literal) (hex_floating_point_literal)] @number
[(string_literal) (character_literal)] @text
[(line_comment) (block_comment)] @comment
