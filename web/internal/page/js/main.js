// What internal/kit/platform calls.
window.recreo = {
  loadPart,
  start() {
    started = true;
    fitCanvas();
    watchConditions();
    openLink();
    return conditions();
  },
  readInput() {}, // platform.OnGesture replaces it
  queue, features, address, buzz, setFullScreen, leave,
  show, announce,
  measurePhrase, drawPhrase,
  audio, storage, get,
  pick, save, share, ownPage, readClipboard, writeClipboard,
};

// This comes last, after the listeners that put a gesture in the queue.
onGesture(deliverGesture);

if (!cover.failed) run();
