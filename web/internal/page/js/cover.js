// The cover shows progress until the game draws and while it waits for the rest
// of itself, and says why if it cannot.
// It is a script of its own in old syntax, so that any browser can run it.
var cover = (function () {
  var messages = {
    en: {
      loading: "Loading",
      wasm: "Recreo needs WebAssembly, which this browser lacks or has turned off.",
      webgl: "Recreo needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.",
      old: "This browser is too old for Recreo. Update it, or try another.",
      damaged: "This file is damaged or incomplete. Download it again.",
      crash: "Recreo has stopped because of an error. Your saved games are still here.",
      retry: "Start again"
    },
    es: {
      loading: "Cargando",
      wasm: "Recreo necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.",
      webgl: "Recreo necesita WebGL 2, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración gráfica en sus ajustes o prueba con otro navegador.",
      old: "Este navegador es demasiado antiguo para Recreo. Actualízalo o prueba con otro.",
      damaged: "Este archivo está dañado o incompleto. Vuelve a descargarlo.",
      crash: "Recreo se ha detenido por un error. Tus partidas guardadas siguen aquí.",
      retry: "Volver a empezar"
    },
    eu: {
      loading: "Kargatzen",
      wasm: "Recreok WebAssembly behar du, eta nabigatzaile honek ez dauka edo desaktibatuta dauka.",
      webgl: "Recreok WebGL 2 behar du, eta nabigatzaile honek ez dauka edo desaktibatuta dauka. Aktibatu azelerazio grafikoa ezarpenetan, edo probatu beste nabigatzaile bat.",
      old: "Nabigatzaile hau zaharregia da Recreorako. Eguneratu, edo probatu beste bat.",
      damaged: "Fitxategi hau hondatuta edo osatu gabe dago. Deskargatu berriro.",
      crash: "Recreo gelditu egin da errore baten ondorioz. Gordetako partidak hemen daude oraindik.",
      retry: "Hasi berriro"
    }
  };
  var root = document.documentElement;
  var element = document.getElementById("cover");
  var bar = document.getElementById("progress");

  // The game sets the page's language once it runs.
  function say(key) { return (messages[root.lang.split("-")[0]] || messages.en)[key]; }
  root.lang = (navigator.languages || [navigator.language || ""])
    .map(function (tag) { return tag.split("-")[0].toLowerCase(); })
    .filter(function (language) { return messages.hasOwnProperty(language); })[0] || "en";
  bar.setAttribute("aria-label", say("loading"));

  function add(tag, text) {
    var child = element.appendChild(document.createElement(tag));
    child.textContent = text;
    return child;
  }

  var cover = {
    failed: false,
    progress: function (share) {
      bar.setAttribute("aria-valuenow", Math.round(share * 100));
      bar.firstChild.style.transform = "translateX(" + (share - 1) * 100 + "%)";
    },
    isDown: function () { return !element.hidden; },
    drop: function () { element.hidden = false; },
    lift: function () { element.hidden = !cover.failed; },
    fail: function (cause, detail) {
      if (cover.failed) return;
      cover.failed = true;
      element.hidden = false;
      element.className = "failed";
      document.getElementById("mirror").textContent = "";
      add("p", say(cause)).setAttribute("role", "alert");
      if (detail) add("pre", detail);
      if (cause === "crash") add("button", say("retry")).onclick = function () { location.reload(); };
    }
  };

  if (typeof WebAssembly !== "object") cover.fail("wasm");
  else if (!WebAssembly.instantiateStreaming) cover.fail("old");
  // The main script leaves no trace if it did not parse, or did not all arrive.
  document.addEventListener("DOMContentLoaded", function () {
    if (!window.recreo) cover.fail(document.querySelector("script.part") ? "old" : "damaged");
  });
  return cover;
})();
