/* exported Slot, element, reveal */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  const found = document.getElementById(id);
  if (!found) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}

/**
 * Scrolls a panel, and never the page, so that the last element in it with the class `focus` is in view.
 * @param {HTMLElement} panel
 */
function reveal(panel) {
  const focused = panel.querySelectorAll(".focus");
  if (focused.length === 0) {
    return;
  }
  const inner = focused[focused.length - 1].getBoundingClientRect();
  const outer = panel.getBoundingClientRect();
  const margin = Math.min(inner.height, (outer.height - inner.height) / 2);
  if (inner.top + 1 < outer.top) {
    panel.scrollTop -= outer.top - inner.top + margin;
  } else if (inner.bottom - 1 > outer.bottom) {
    panel.scrollTop += inner.bottom + margin - outer.bottom;
  }
}

/** An element whose HTML changes from step to step. src/export/html/slots.rs says how that is stored. */
class Slot {
  /**
   * @param {string} id
   * @param {number[][]} changes One for each step of the page.
   * @param {string[]} pieces
   */
  constructor(id, changes, pieces) {
    this.element = element(id);
    this.changes = changes;
    this.pieces = pieces;
    /** @type {string[]} */
    this.content = [];
    this.applied = 0;
    this.html = "";
  }

  isAlwaysEmpty() {
    return this.changes.every((change) => change.length === 0);
  }

  /** @param {number} index Of a step, from the page's first. */
  show(index) {
    // Going back is replay.
    if (index + 1 < this.applied) {
      this.content = [];
      this.applied = 0;
    }
    for (; this.applied <= index; this.applied++) {
      this.apply(this.changes[this.applied]);
    }
    const html = this.content.join("");
    if (html !== this.html) {
      this.html = html;
      this.element.innerHTML = html;
    }
  }

  /** @param {number[]} change */
  apply(change) {
    if (change.length > 0) {
      this.content.length = change[0];
    }
    for (let at = 1; at < change.length; at += 2) {
      this.content[change[at]] = this.pieces[change[at + 1]];
    }
  }
}

