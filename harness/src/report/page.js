// Filters the results, and shows one page of them. A row holds its device and its features as numbers.
"use strict";
const PAGE = 100;
const [CASE, DEVICE, VERDICT, ERROR, DETAIL, FEATURES] = [0, 1, 2, 3, 4, 5];
const element = (id) => document.getElementById(id);
const rows = JSON.parse(element("data").textContent);
const filters = element("filters").elements;
const devices = [...filters.device.options].slice(1).map((option) => option.value);
let matching = rows;
let start = 0;

function show() {
  element("rows").replaceChildren();
  for (const row of matching.slice(start, start + PAGE)) {
    const line = element("rows").insertRow();
    const error = row[ERROR] === null ? "" : row[ERROR].toPrecision(3);
    for (const text of [row[CASE], devices[row[DEVICE]], row[VERDICT], error, row[DETAIL]]) {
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
      (!verdict || row[VERDICT] === verdict) &&
      (!device || devices[row[DEVICE]] === device) &&
      (!feature || row[FEATURES].includes(Number(feature))) &&
      (row[CASE].includes(text) || row[DETAIL].includes(text)),
  );
  start = 0;
  show();
}

for (const verdict of new Set(rows.map((row) => row[VERDICT]))) filters.verdict.add(new Option(verdict));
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
