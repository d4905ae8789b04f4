// Sorts a table by the column whose heading is clicked. The page reads the same without this.
for (const heading of document.querySelectorAll("th")) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  heading.addEventListener("click", () => {
    const table = heading.closest("table");
    const direction = heading.ariaSort === "ascending" ? -1 : 1;
    table.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
    heading.ariaSort = direction === 1 ? "ascending" : "descending";
    const cell = (row) => row.cells[heading.cellIndex];
    const value = (row) => parseFloat(cell(row).dataset.order ?? cell(row).textContent.replaceAll(",", ""));
    // What is unknown stays last, whichever way the rest runs.
    const byNumber = (a, b) => Number.isNaN(value(a)) - Number.isNaN(value(b)) || direction * (value(a) - value(b));
    const byText = (a, b) => direction * cell(a).textContent.localeCompare(cell(b).textContent, "en", { numeric: true });
    const body = table.tBodies[0];
    for (const row of [...body.rows].sort(heading.classList.contains("number") || cell(body.rows[0]).dataset.order ? byNumber : byText)) {
      body.append(row);
    }
  });
}

// Each table's least width is measured once, since laying it out again later would move the page.
const folded = [...document.querySelectorAll("details:not([open])")];
folded.forEach((part) => (part.open = true));
const leastWidths = new Map();
for (const table of document.querySelectorAll("table")) {
  table.classList.remove("cards");
  table.style.width = "min-content";
  leastWidths.set(table, table.offsetWidth);
  table.style.width = "";
}
folded.forEach((part) => (part.open = false));

// A table is shown as cards only while it does not fit.
const fitTables = () => {
  const room = document.querySelector("h1").offsetWidth;
  leastWidths.forEach((least, table) => table.classList.toggle("cards", least > room));
};
fitTables();

// A new width changes the height of all that is above, so the line at the top of the window is put back there.
let place;
const notePlace = () => {
  const element = [...document.querySelectorAll("h1, h2, p, tr, li, picture")].find((one) => !one.closest("details:not([open])") && one.getBoundingClientRect().bottom > 0);
  place = { width: innerWidth, element, top: scrollY > 0 ? element.getBoundingClientRect().top : null };
};
notePlace();
addEventListener("scroll", () => innerWidth === place.width && notePlace(), { passive: true });
addEventListener("resize", () => {
  if (innerWidth !== place.width) {
    fitTables();
    if (place.top !== null) scrollBy(0, place.element.getBoundingClientRect().top - Math.max(place.top, 1 - place.element.offsetHeight));
    notePlace();
  }
});
