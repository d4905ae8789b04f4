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

// A table is shown as cards only while it does not fit.
const fitTables = () => {
  for (const table of document.querySelectorAll("table")) {
    table.classList.remove("cards");
    table.classList.toggle("cards", table.offsetWidth > table.parentElement.clientWidth);
  }
};
fitTables();
addEventListener("resize", fitTables);
addEventListener("toggle", fitTables, true);
