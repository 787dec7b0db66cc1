/** Says so when the browser is too old. It is no module, and in old syntax, so that any browser runs it. */

(function () {
  var supported =
    window.HTMLDialogElement &&
    window.ResizeObserver &&
    "findLastIndex" in Array.prototype &&
    window.CSS &&
    CSS.supports("height", "100dvh") &&
    CSS.supports("translate", "0 0");
  if (supported) return;
  document.documentElement.className += " unsupported";
  var notice = document.getElementById("unsupported");
  if (notice) notice.removeAttribute("hidden");
})();
