// The window and the system around it.
const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");
const touchQuery = matchMedia("(pointer: coarse)");
const safeArea = document.getElementById("safe-area");

const features = {
  share: Boolean(navigator.share),
  haptics: Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0,
  fullScreen: Boolean(document.fullscreenEnabled),
};

function conditions() {
  const safe = safeArea.getBoundingClientRect();
  const { clientWidth: width, clientHeight: height } = document.body;
  // The on-screen keyboard shrinks the visual viewport. So does zooming in.
  const view = Math.abs(visualViewport.scale - 1) < 0.01 ? visualViewport : { offsetTop: 0, height };
  const margin = (...sizes) => Math.max(0, ...sizes.map(Math.floor));
  return JSON.stringify({
    locales: navigator.languages.join(",") || navigator.language,
    dark: darkQuery.matches,
    reducedMotion: motionQuery.matches,
    pixelRatio: devicePixelRatio,
    fullScreen,
    savesAtRisk,
    zoneOffset: -60 * new Date().getTimezoneOffset(),
    insets: {
      left: margin(safe.left),
      right: margin(width - safe.right),
      top: margin(safe.top, view.offsetTop),
      bottom: margin(height - safe.bottom, height - view.offsetTop - view.height),
    },
  });
}

const MIN_KEYBOARD = 100; // pixels; no system bar is as tall
let lastConditions = "";
function reportConditions() {
  const text = conditions();
  if (text === lastConditions) return;
  emit("conditions", { text });
  // Android closes its keyboard and leaves the field focused.
  const hasKeyboard = (json) => json && JSON.parse(json).insets.bottom >= MIN_KEYBOARD;
  if (hasKeyboard(lastConditions) && !hasKeyboard(text) && isField(document.activeElement)) document.activeElement.blur();
  lastConditions = text;
}

function watchConditions() {
  for (const query of [darkQuery, motionQuery]) query.addEventListener("change", reportConditions);
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, reportConditions);
  for (const type of ["resize", "languagechange"]) listen(type, reportConditions);
  new ResizeObserver(reportConditions).observe(safeArea);
  (function watchRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      watchRatio();
      forceFrame();
    }, { once: true });
  })();
}

// Fits the engine's canvas into the page.
function fitCanvas() {
  const canvas = document.querySelector("canvas");
  if (!canvas) return;
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("aria-hidden", "true");
  // The engine reads the pixel ratio once, and would blur on zooming.
  for (const [size, extent] of [["width", "clientWidth"], ["height", "clientHeight"]]) {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, size);
    Object.defineProperty(canvas, size, {
      get,
      set() {
        const pixels = Math.trunc(document.body[extent] * devicePixelRatio);
        if (pixels !== get.call(canvas)) set.call(canvas, pixels);
      },
    });
  }
  // It also adds a viewport that keeps out of the corners of a phone.
  const [ours, ...others] = document.querySelectorAll("meta[name=viewport]");
  for (const other of others) other.content = ours.content;
}

let inFront = true;
function setInFront(now) {
  if (now === inFront) return;
  inFront = now;
  if (!now) {
    releaseKeys();
    cancelPointers();
  }
  if (now) reportConditions(); // The player may have come back in another time zone.
  emit(now ? "resume" : "suspend");
}

listen("blur", (event) => event.target === window && setInFront(false));
listen("focus", (event) => event.target === window && setInFront(!document.hidden));
for (const type of ["pointerdown", "keydown"]) listen(type, () => setInFront(true));
listen("visibilitychange", () => {
  setInFront(!document.hidden);
  // A hidden page gets no frames, and the game needs one to pause and save.
  if (document.hidden) forceFrame();
});

// Browsers allow full screen only in a gesture, so a setting that is restored at
// the start waits for one. Meanwhile it counts as on.
let fullScreen = false;
function setFullScreen(on) {
  fullScreen = on && features.fullScreen;
  reportConditions();
  if (!fullScreen && document.fullscreenElement) document.exitFullscreen().catch(() => {});
  if (navigator.userActivation?.isActive !== false) enterFullScreenIfWanted();
}

function enterFullScreenIfWanted() {
  // After a refusal, the next gesture tries again.
  if (fullScreen && !document.fullscreenElement) document.documentElement.requestFullscreen().catch(() => {});
}
onGesture(enterFullScreenIfWanted);

// The player can leave full screen without the game, by Escape or a swipe.
listen("fullscreenchange", () => {
  fullScreen = Boolean(document.fullscreenElement);
  reportConditions();
});

function buzz() {
  if (features.haptics && navigator.userActivation?.hasBeenActive) navigator.vibrate(10);
}
