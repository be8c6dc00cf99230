/* exported TreeView */

/**
 * How a node looks for some steps. Its texts are HTML.
 * @typedef {object} NodeLook
 * @property {string} role
 * @property {boolean} isCall
 * @property {boolean} isOpen
 * @property {string} mark
 * @property {string} label
 * @property {string} totals
 * @property {number} labelColumns
 * @property {number} totalsColumns
 */

/**
 * As src/export/html/tree.rs writes it.
 * @typedef {object} TreeData
 * @property {{parent: number | null, changes: [number, number][]}[]} nodes
 * @property {NodeLook[]} looks
 */

/**
 * The part of the tree that is laid out.
 * @typedef {object} TreePart
 * @property {number} top
 * @property {Set<number>} unfolded The nodes whose children have a place.
 * @property {number} step Those that come later have none.
 */

/** @typedef {{x: number, y: number, isFolded: boolean}} NodePlace */

/** The sizes in the drawing, whose font is 14. */
const TREE = { column: 8.5, padding: 10, gap: 5, box: 22, row: 46, tallestRow: 72, margin: 14 };
/** How many pixels of the page's font make the drawing's scale 1, and how far it may shrink or grow from that. */
const TREE_SCALE = { font: 19, least: 0.65, most: 1.5 };
/** Nor may it shrink to fewer pixels for each of its units than this, which keeps its labels legible. */
const FEWEST_PIXELS = 0.68;

/** Draws the search tree at a step: all of it if that fits, or else the current path and the latest branches. */
class TreeView {
  /**
   * @param {Element} svg
   * @param {TreeData} data
   */
  constructor(svg, data) {
    this.svg = svg;
    this.nodes = data.nodes;
    this.looks = data.looks;
    /** @type {number[][]} */
    this.children = data.nodes.map(() => []);
    data.nodes.forEach(({ parent }, node) => {
      if (parent !== null) {
        this.children[parent].push(node);
      }
    });
    /** @type {TreePart} */
    this.whole = { top: 0, unfolded: new Set(data.nodes.keys()), step: Infinity };
    this.wholeSize = { width: this.widthOf(0, this.whole), rows: this.rowsOf(0, this.whole) };
  }

  /** @param {number} step */
  show(step) {
    const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / TREE_SCALE.font;
    const room = { width: this.svg.clientWidth / scale, height: this.svg.clientHeight / scale };
    const least = Math.max(TREE_SCALE.least, FEWEST_PIXELS / scale);
    const wholeFits = this.wholeSize.width * least <= room.width && this.wholeSize.rows * TREE.row * least <= room.height;
    // A tree that fits whole is laid out as it will end, so that no node ever moves.
    const selection = wholeFits ? this.whole : this.select(step, room);

    const width = this.widthOf(selection.top, selection) + 2 * TREE.margin;
    const rows = wholeFits ? this.wholeSize.rows : rowsWithin(room.height);
    const largest = wholeFits ? TREE_SCALE.most : 1;
    const zoom = Math.min(largest, room.width / width, room.height / (rows * TREE.row + TREE.margin));
    const rowHeight = Math.min(TREE.tallestRow, (room.height / zoom - TREE.margin) / rows);
    const left = (width - room.width / zoom) / 2 - TREE.margin;
    this.svg.setAttribute("viewBox", `${left} ${-TREE.margin} ${room.width / zoom} ${room.height / zoom}`);

    /** @type {Map<number, NodePlace>} */
    const places = new Map();
    this.place(selection.top, { x: 0, y: 0 }, { selection, rowHeight, places });
    this.svg.innerHTML = this.draw(places, step);
  }

  /**
   * The last change of a node up to a step.
   * @param {number} node
   * @param {number} step
   */
  changeAt(node, step) {
    const changes = this.nodes[node].changes.filter(([from]) => from <= step);
    const [since, look] = changes[changes.length - 1];
    return { since, look: this.looks[look] };
  }

  /** @param {number} node */
  firstStepOf(node) {
    return this.nodes[node].changes[0][0];
  }

  /**
   * @param {number} node
   * @param {number} step
   */
  childrenAt(node, step) {
    return this.children[node].filter((child) => this.firstStepOf(child) <= step);
  }

  /**
   * @param {number} node
   * @param {TreePart} selection
   */
  shownChildren(node, selection) {
    return selection.unfolded.has(node) ? this.childrenAt(node, selection.step) : [];
  }

  /**
   * With all that is shown below it. A node has room for the widest of its looks.
   * @param {number} node
   * @param {TreePart} selection
   * @returns {number}
   */
  widthOf(node, selection) {
    const children = this.shownChildren(node, selection);
    let width = children.reduce((sum, child) => sum + this.widthOf(child, selection), 0);
    for (const [, number] of this.nodes[node].changes) {
      const look = this.looks[number];
      const totals = children.length === 0 ? look.totalsColumns * TREE.column : 0;
      width = Math.max(width, boxWidth(look) + TREE.gap, totals);
    }
    return width;
  }

  /**
   * @param {number} node
   * @param {TreePart} selection
   * @returns {number}
   */
  rowsOf(node, selection) {
    return 1 + this.shownChildren(node, selection).reduce((most, child) => Math.max(most, this.rowsOf(child, selection)), 0);
  }

  /**
   * The open nodes, from the root down.
   * @param {number} step
   */
  pathAt(step) {
    const path = [];
    /** @type {number | undefined} */
    let node = 0;
    while (node !== undefined) {
      path.push(node);
      node = this.childrenAt(node, step).find((child) => this.changeAt(child, step).look.isOpen);
    }
    return path;
  }

  /**
   * The end of the current path, and then finished branches from the latest back, for as long as there is room.
   * @param {number} step
   * @param {{width: number, height: number}} room
   * @returns {TreePart}
   */
  select(step, room) {
    const rows = rowsWithin(room.height);
    const path = this.pathAt(step).slice(1 - rows);
    const selection = { top: path[0], unfolded: new Set(path), step };
    const fits = () => this.widthOf(selection.top, selection) + 2 * TREE.margin <= room.width;
    while (!fits() && path.length > 2) {
      path.shift();
      selection.top = path[0];
    }
    const waiting = [{ node: selection.top, row: 1 }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { node, row } = next;
      selection.unfolded.add(node);
      if (!path.includes(node) && !fits()) {
        selection.unfolded.delete(node);
        break;
      }
      if (row + 1 < rows) {
        waiting.push(...this.childrenAt(node, step).map((child) => ({ node: child, row: row + 1 })));
      }
    }
    return selection;
  }

  /**
   * Puts a node's children side by side, and the node over the middle of them.
   * @param {number} node
   * @param {{x: number, y: number}} corner The top left of the room that it has.
   * @param {{selection: TreePart, rowHeight: number, places: Map<number, NodePlace>}} layout
   * @returns {number} Its middle.
   */
  place(node, corner, layout) {
    const width = this.widthOf(node, layout.selection);
    const children = this.shownChildren(node, layout.selection);
    const widths = children.map((child) => this.widthOf(child, layout.selection));
    const spare = width - widths.reduce((sum, each) => sum + each, 0);
    const middles = [];
    let x = corner.x + spare / 2;
    for (const [index, child] of children.entries()) {
      middles.push(this.place(child, { x, y: corner.y + layout.rowHeight }, layout));
      x += widths[index];
    }
    const isOverChildren = children.length > 0 && spare === 0;
    const middle = isOverChildren ? (middles[0] + middles[middles.length - 1]) / 2 : corner.x + width / 2;
    layout.places.set(node, { x: middle, y: corner.y, isFolded: children.length === 0 });
    return middle;
  }

  /**
   * @param {Map<number, NodePlace>} places
   * @param {number} step
   */
  draw(places, step) {
    let edges = "";
    let boxes = "";
    for (const [node, place] of places) {
      const firstStep = this.firstStepOf(node);
      if (firstStep > step) {
        continue;
      }
      const { since, look } = this.changeAt(node, step);
      const { parent } = this.nodes[node];
      if (parent !== null) {
        edges += edgeTo(place, places.get(parent), look);
      }
      const classes = [look.role, look.isCall ? "" : "bare", look.isOpen ? "open" : ""];
      if (since === step && firstStep > this.firstStepOf(0)) {
        classes.push("now");
      }
      const position = `translate(${place.x} ${place.y})`;
      boxes += `<g class="${classes.join(" ")}" transform="${position}" data-step="${firstStep}">`;
      boxes += `${nodeDrawing(look, place.isFolded)}</g>`;
    }
    return edges + boxes;
  }
}

/** @param {number} height */
function rowsWithin(height) {
  return Math.max(3, Math.floor((height - TREE.margin) / TREE.row));
}

/** @param {NodeLook} look */
function boxWidth(look) {
  if (!look.isCall) {
    return Math.max(look.labelColumns, 1) * TREE.column + 2;
  }
  const markColumns = look.mark ? 1.3 : 0;
  return Math.max(TREE.box, (look.labelColumns + markColumns) * TREE.column + TREE.padding);
}

/**
 * @param {NodePlace} place
 * @param {NodePlace | undefined} parent There is none if the levels above are left out.
 * @param {NodeLook} look
 */
function edgeTo(place, parent, look) {
  if (!parent) {
    return `<path class="open above" d="M${place.x} ${place.y}v${-TREE.margin}"/>`;
  }
  const top = parent.y + TREE.box;
  const bend = (top + place.y) / 2;
  const curve = `M${parent.x} ${top}C${parent.x} ${bend} ${place.x} ${bend} ${place.x} ${place.y}`;
  return `<path class="${look.isOpen ? "open" : look.role}" d="${curve}"/>`;
}

/**
 * Around the middle of its top.
 * @param {NodeLook} look
 * @param {boolean} isFolded
 */
function nodeDrawing(look, isFolded) {
  const width = boxWidth(look);
  if (!look.isCall) {
    const patch = `<rect x="${-width / 2 - 2}" width="${width + 4}" height="33" rx="4"/>`;
    return `${patch}<text y="14">${look.label}</text><text y="29">${look.mark}</text>`;
  }
  const box = `<rect x="${-width / 2}" width="${width}" height="${TREE.box}" rx="6"/>`;
  const totals = isFolded ? `<text class="totals" y="36">${look.totals}</text>` : "";
  return `${box}<text y="16">${look.mark}${look.label}</text>${totals}`;
}

