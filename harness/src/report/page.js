// Filters the results, and shows one page of them. A row holds indices into `texts`.
"use strict";
const PAGE = 100;
const [CASE, DEVICE, VERDICT, ERROR, DETAIL, FEATURES] = [0, 1, 2, 3, 4, 5];
const element = (id) => document.getElementById(id);
const [texts, rows] = JSON.parse(element("data").textContent);
const filters = element("filters").elements;
let matching = rows;
let start = 0;

function show() {
  element("rows").replaceChildren();
  for (const row of matching.slice(start, start + PAGE)) {
    const line = element("rows").insertRow();
    const error = row[ERROR] === null ? "" : row[ERROR].toPrecision(3);
    for (const text of [texts[row[CASE]], texts[row[DEVICE]], texts[row[VERDICT]], error, texts[row[DETAIL]]]) {
      line.insertCell().textContent = text;
    }
  }
  const end = Math.min(start + PAGE, matching.length);
  element("position").textContent = end ? `${start + 1} to ${end} of ${matching.length}` : "No result matches.";
  element("previous").disabled = start === 0;
  element("next").disabled = end === matching.length;
}

function filter() {
  const [text, verdict, device, feature] = ["text", "verdict", "device", "feature"].map((name) => filters[name].value);
  matching = rows.filter(
    (row) =>
      (!verdict || texts[row[VERDICT]] === verdict) &&
      (!device || texts[row[DEVICE]] === device) &&
      (!feature || texts[row[FEATURES]].includes(`,${feature},`)) &&
      (texts[row[CASE]].includes(text) || texts[row[DETAIL]].includes(text)),
  );
  start = 0;
  show();
}

for (const verdict of new Set(rows.map((row) => texts[row[VERDICT]]))) filters.verdict.add(new Option(verdict));
element("filters").addEventListener("input", filter);
element("filters").addEventListener("submit", (event) => event.preventDefault());
for (const [id, step] of [["previous", -PAGE], ["next", PAGE]]) {
  element(id).addEventListener("click", () => {
    start += step;
    show();
  });
}
for (const cell of document.querySelectorAll("[data-feature]")) {
  cell.addEventListener("click", () => {
    element("filters").reset();
    filters.feature.value = cell.dataset.feature;
    filters.device.value = cell.dataset.device;
    filter();
  });
}
filter();
