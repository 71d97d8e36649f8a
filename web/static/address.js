// Chooses the language and the view before anything is painted, so that neither waits for the program.
(() => {
  "use strict";
  const root = document.documentElement;
  const views = document.currentScript.dataset.views.split(" ");
  // Other sites may share this origin, so the key holds the site's folder.
  const languageKey = `bayeslab ${new URL(".", location).pathname} language`;

  function wantedLanguage() {
    let chosen = new URLSearchParams(location.search).get("lang");
    try {
      chosen ??= localStorage.getItem(languageKey);
    } catch {} // storage is blocked
    return chosen ?? navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  }

  // The site's own address suits the visitor. A link to zh.html means that page.
  if (root.lang === "en" && /^zh/i.test(wantedLanguage())) {
    root.hidden = true;
    location.replace("zh.html" + location.hash);
  }

  addEventListener("click", (event) => {
    const link = event.target.closest?.("#language");
    if (!link) return;
    const to = new URL(link.getAttribute("href"), location);
    to.hash = location.hash;
    try {
      localStorage.setItem(languageKey, link.hreflang);
    } catch {
      to.searchParams.set("lang", link.hreflang);
    }
    link.href = to;
    // Mail is never stored, so a page that holds some stays open.
    link.target = document.getElementById("mail-input").value ? "_blank" : "";
  });

  function showView() {
    const [view, query] = location.hash.slice(1).split("?");
    root.dataset.view = views.includes(view) ? view : views[0];
    root.toggleAttribute("data-embed", new URLSearchParams(query).has("embed"));
    document.getElementById("link-problem")?.replaceChildren();
  }
  showView();
  addEventListener("hashchange", showView);
})();
