// Sends the test the screen after every frame, from a browser that no test
// protocol drives. A protocol would run scripts as if in a gesture, and answer
// file dialogs itself, and so hide what a player would meet.
(() => {
  const loaded = Date.now();
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...words) => errors.push(words.join(" "));

  async function report() {
    let screen = {};
    try {
      screen = /*screen*/
    } catch (error) {
      errors.push(error.message);
    }
    const stalled = Boolean(document.querySelector("#mirror[aria-busy]"));
    const state = { ...screen, loaded, stalled, errors: errors.splice(0), height: innerHeight, fullScreen: Boolean(document.fullscreenElement) };
    await fetch("/*address*/", { method: "POST", mode: "no-cors", body: JSON.stringify(state) }).catch(() => {});
    requestAnimationFrame(report);
  }
  requestAnimationFrame(report);
})();
