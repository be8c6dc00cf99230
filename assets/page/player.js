/* global Slot, TreeView, element, reveal */

/**
 * All that the page knows of its run, as src/export/html/document.rs writes it.
 * @typedef {object} Steps
 * @property {number} first
 * @property {number} last
 * @property {boolean} isFinished The last step is the end of the run.
 * @property {(number | null)[]} lines
 * @property {number[]} depths
 * @property {number[]} answerSteps
 * @property {[number, string][]} speeds Steps a second, and that in words.
 * @property {{pieces: string[], slots: Record<string, {changes: number[][]}>}} content
 * @property {TreeData} tree
 */

/** A page starts at the lowest speed that plays it in this long, but at least at the second. */
const SECONDS_TO_PLAY = 120;
/** Browsers refuse to change the address many times in a row, so it waits until the steps stop. */
const MILLISECONDS_BEFORE_ADDRESS = 250;
/** After a stall, such as a hidden tab, play catches up on no more than this. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Which step is shown, and whether the next ones are being played. */
class Player {
  /** @param {Steps} steps */
  constructor(steps) {
    this.steps = steps;
    this.step = steps.first;
    const { pieces, slots } = steps.content;
    this.slots = Object.entries(slots).map(([id, { changes }]) => new Slot(id, changes, pieces));
    this.tree = new TreeView(element("tree"), steps.tree);
    this.slider = /** @type {HTMLInputElement} */ (element("slider"));
    this.slider.min = String(steps.first);
    this.slider.max = String(steps.last);
    const quickEnough = steps.speeds.findIndex(([rate]) => rate * SECONDS_TO_PLAY >= steps.last - steps.first);
    this.speed = Math.max(1, quickEnough);
    /** @type {number | null} The request for the next frame, while it plays. */
    this.nextFrame = null;
    this.addressTimer = 0;

    for (const slot of this.slots) {
      const panel = document.getElementById(`${slot.element.id}Panel`);
      if (panel) {
        panel.hidden = slot.isAlwaysEmpty();
      }
    }
    drawPlot(steps);
    scrollToSearch(steps);
  }

  draw() {
    const index = this.step - this.steps.first;
    const isRunning = this.nextFrame !== null;
    const isAtLast = this.step === this.steps.last;
    const isFinished = isAtLast && this.steps.isFinished;
    document.body.classList.toggle("isRunning", isRunning);
    element("running").hidden = !isRunning;
    element("paused").hidden = isRunning || isFinished;
    element("finished").hidden = !isFinished;
    element("cutShort").hidden = !isAtLast || !element("cutShort").textContent;
    element("speed").textContent = this.steps.speeds[this.speed][1];
    // A screen reader cannot keep up with play.
    element("sentence").setAttribute("aria-live", isRunning ? "off" : "polite");
    this.slider.value = String(this.step);

    const code = element("code");
    const line = this.steps.lines[index];
    code.querySelector(".focus")?.classList.remove("focus");
    if (line !== null) {
      code.children[line].classList.add("focus");
    }
    this.slots.forEach((slot) => slot.show(index));
    this.slots.forEach((slot) => reveal(slot.element));
    reveal(code);
    this.tree.show(this.step);
  }

  /**
   * Pauses at this step, or at the nearest that the page holds.
   * @param {number | undefined} step If there is none to go to, it stays.
   */
  goTo(step) {
    if (this.nextFrame !== null) {
      cancelAnimationFrame(this.nextFrame);
      this.nextFrame = null;
    }
    this.step = Math.max(this.steps.first, Math.min(this.steps.last, step ?? this.step));
    this.draw();
    clearTimeout(this.addressTimer);
    const writeAddress = () => history.replaceState(null, "", `#step=${this.step}`);
    this.addressTimer = window.setTimeout(writeAddress, MILLISECONDS_BEFORE_ADDRESS);
  }

  goToAddress() {
    const asked = /^#step=(\d[\d,]*)$/.exec(location.hash);
    if (asked) {
      this.goTo(Number(asked[1].replaceAll(",", "")));
    }
  }

  playOrPause() {
    if (this.nextFrame !== null) {
      this.goTo(this.step);
      return;
    }
    if (this.step === this.steps.last) {
      this.step = this.steps.first;
    }
    // The steps that time has paid for. The first is due at once.
    let owed = 1;
    let then = performance.now();
    const frame = () => {
      const now = performance.now();
      owed += Math.min((now - then) / 1000, LONGEST_FRAME_SECONDS) * this.steps.speeds[this.speed][0];
      then = now;
      const due = Math.floor(owed);
      owed -= due;
      this.nextFrame = requestAnimationFrame(frame);
      if (this.step + due >= this.steps.last) {
        this.goTo(this.steps.last);
      } else if (due > 0) {
        this.step += due;
        this.draw();
      }
    };
    frame();
  }

  /** @param {number} by */
  changeSpeed(by) {
    this.speed = Math.max(0, Math.min(this.steps.speeds.length - 1, this.speed + by));
    this.draw();
  }
}

/**
 * Starts the code at the lines that run, so that it need not move while they fit.
 * @param {Steps} steps
 */
function scrollToSearch({ lines }) {
  const running = lines.filter((line) => line !== null);
  if (running.length > 0) {
    const code = element("code");
    const top = code.children[Math.min(...running)].getBoundingClientRect().top;
    code.scrollTop = top - code.getBoundingClientRect().top;
  }
}

/**
 * Behind the slider: the depth at each step, and a line at each answer.
 * @param {Steps} steps
 */
function drawPlot({ first, depths, answerSteps }) {
  const height = Math.max(...depths) + 1;
  const width = Math.max(1, depths.length - 1);
  const outline = depths.map((depth, index) => `L${index} ${height - depth - 1}`).join("");
  const answers = answerSteps.map((step) => `M${step - first} 0v${height}`).join("");
  const plot = element("plot");
  plot.setAttribute("viewBox", `0 0 ${width} ${height}`);
  plot.innerHTML = `<path d="M0 ${height}${outline}V${height}"/><path class="answer" d="${answers}"/>`;
}

/**
 * What can be done, each with the id of its button and with its keys, which are those of the terminal's player.
 * @param {Player} player
 * @returns {{button?: string, keys: string[], act: () => void}[]}
 */
function controlsOf(player) {
  const { first, last, answerSteps } = player.steps;
  return [
    { button: "first", keys: ["Home"], act: () => player.goTo(first) },
    { button: "back", keys: ["ArrowLeft", "h"], act: () => player.goTo(player.step - 1) },
    { button: "play", keys: [" "], act: () => player.playOrPause() },
    { button: "forward", keys: ["ArrowRight", "l"], act: () => player.goTo(player.step + 1) },
    { button: "last", keys: ["End"], act: () => player.goTo(last) },
    { button: "slower", keys: ["-"], act: () => player.changeSpeed(-1) },
    { button: "faster", keys: ["+", "="], act: () => player.changeSpeed(1) },
    { button: "theme", keys: [], act: () => document.documentElement.classList.toggle("dark") },
    { keys: ["n"], act: () => player.goTo(answerSteps.find((step) => step > player.step)) },
    { keys: ["N"], act: () => player.goTo(answerSteps.filter((step) => step < player.step).pop()) },
    { keys: ["d"], act: () => player.goTo(stepOf(document.querySelector("#verdict [data-step]:enabled"))) },
  ];
}

/**
 * The step that an answer, a node or a place leads to.
 * @param {EventTarget | null} target
 */
function stepOf(target) {
  const link = target instanceof Element ? target.closest("[data-step]") : null;
  return link ? Number(link.getAttribute("data-step")) : undefined;
}

/** @param {Player} player */
function listen(player) {
  const controls = controlsOf(player);
  for (const { button, act } of controls) {
    if (button) {
      element(button).addEventListener("click", act);
    }
  }
  document.addEventListener("keydown", (event) => {
    const control = controls.find(({ keys }) => keys.includes(event.key));
    const isForBrowser = event.ctrlKey || event.altKey || event.metaKey;
    if (control && !isForBrowser) {
      event.preventDefault();
      control.act();
    }
  });
  document.addEventListener("click", (event) => {
    const step = stepOf(event.target);
    if (step !== undefined) {
      player.goTo(step);
    }
  });
  player.slider.addEventListener("input", () => player.goTo(Number(player.slider.value)));
  window.addEventListener("hashchange", () => player.goToAddress());
  window.addEventListener("resize", () => player.draw());
}

function openPage() {
  document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
  const player = new Player(JSON.parse(element("steps").textContent ?? ""));
  listen(player);
  player.draw();
  player.goToAddress();
}

openPage();
