// The queue of what has happened, which Go empties on every tick. The kinds
// and fields are those of platform.Event.
const queue = [];

function emit(kind, fields) {
  if (started && !cover.failed) queue.push({ kind, ...fields });
}

const PRESSES = new Set(["pointerdown", "keydown", "click", "wheel"]);

// Listens ahead of the engine's canvas, and only while the game is running. A
// press on the cover would land on a screen that the player has not seen.
function listen(type, handler) {
  addEventListener(type, (event) => {
    if (started && !cover.failed && !(cover.isDown() && PRESSES.has(type))) handler(event);
  }, { capture: true, passive: false });
}

// Browsers allow sound, full screen and the like only inside one of these.
// A screen reader's press may be a click alone.
function onGesture(handler) {
  for (const type of ["mouseup", "touchend", "keydown", "click"]) listen(type, handler);
}

// A resize makes the engine size its canvas and run a frame at once, even when
// the page is hidden.
function forceFrame() {
  if (shown && !cover.failed) dispatchEvent(new Event("resize"));
}

// WebKit allows copying, pasting, sharing, pickers, downloads and full screen
// only while a gesture's own event is being handled. So the game reads the
// gesture now and not on its next frame. Go returns once every goroutine is
// waiting, so a job that the gesture starts reaches the browser in time too.
// forceFrame would not do: it has to wait while the engine sleeps between frames.
function deliverGesture() {
  if (queue.length && shown) recreo.readInput();
}

// Makes an error that Go turns into the platform error named by cause.
function failure(cause, error) {
  return Object.assign(new Error(error?.message ?? cause), { name: cause });
}

const isField = (element) => element instanceof HTMLInputElement;
