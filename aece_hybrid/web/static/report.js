// The charts, and the controls that tie them to the list of reviews.

const FIRST_TOPICS = 7;
const COMPARED_TOPICS = 7;
const FIRST_GROUPS = 24;
const LISTED_GROUPS = 300;
const QUESTIONS = {
  anger: ["ما الذي أغضبهم؟", "What caused anger?"],
  joy: ["ما الذي أسعدهم؟", "What caused joy?"],
  sadness: ["ما الذي أحزنهم؟", "What caused sadness?"],
  disgust: ["ما الذي نفّرهم؟", "What caused disgust?"],
  surprise: ["ما الذي أدهشهم؟", "What caused surprise?"],
  fear: ["ما الذي أخافهم؟", "What caused fear?"],
};
const shownTopics = new Map();
let shownGroups = FIRST_GROUPS;
let comparedEmotion = "";

function percent(part, whole) {
  const share = (100 * part) / (whole || 1);
  return share > 0 && share < 1 ? "<1%" : `${Math.round(share)}%`;
}

/** A button that narrows the list of reviews, or widens it again if it is already pressed. */
function opener(selector, change, attributes, ...children) {
  const wanted = { emotion: null, topic: null, error: null, ...change };
  const pressed = Object.keys(wanted).every((key) => filter[key] === wanted[key]);
  const onclick = () => {
    choose(pressed ? Object.fromEntries(Object.keys(change).map((key) => [key, null])) : wanted);
    // On a narrow screen the reviews are below the charts.
    if (!pressed && getComputedStyle(byId("panel")).position === "static")
      byId("panel").scrollIntoView();
  };
  const key = JSON.stringify(change);
  return element(
    selector,
    { ...attributes, "aria-pressed": pressed, "data-key": key, onclick },
    children,
  );
}

function drawSpread({ emotions, causes, reviews, withCause }) {
  const total = (count, ...label) => element("li", figure(count), both(...label));
  fill(
    byId("totals"),
    total(reviews, "المراجعات", "Reviews"),
    total(withCause, "فيها سبب", "With a cause"),
    total(causes, "الأسباب", "Causes"),
  );
  const part = ({ id, count }) =>
    count && element("span", { tone: toneOf(id), share: count / causes, title: plainName(id) });
  const tile = ({ id, count }) =>
    opener(
      "button.tile",
      { emotion: id },
      { tone: toneOf(id) },
      element("span", face(id), nameOf(id)),
      element(
        "span",
        element("strong", figure(percent(count, causes))),
        element("span.soft", figure(count)),
      ),
    );
  fill(
    byId("spread"),
    element("div.stack", emotions.map(part)),
    element("div.tiles", emotions.map(tile)),
  );
}

function topicCard({ id, count, topics }) {
  const limit = shownTopics.get(id) ?? FIRST_TOPICS;
  const row = ({ topic, count, quotes }) =>
    opener(
      "button.topic",
      { emotion: id, topic },
      {},
      element("span", both(...summary.topics[topic])),
      element("span.bar", { share: count / topics[0].count }),
      figure(count),
      element(
        "span.quotes",
        largestFirst(quotes)
          .slice(0, 3)
          .map(({ quote }) => element("bdi", quote)),
      ),
    );
  const showMore = () => {
    shownTopics.set(id, limit * 3);
    draw();
  };
  const question = Object.hasOwn(QUESTIONS, id) ? both(...QUESTIONS[id]) : nameOf(id);
  return element(
    "div.card",
    { tone: toneOf(id), "data-emotion": id },
    element("h3", face(id), question, element("span.chip.push", figure(count))),
    element(
      "ol",
      topics.slice(0, limit).map((entry) => element("li", row(entry))),
    ),
    topics.length > limit && moreButton(showMore),
  );
}

/** Columns are the emotions, or one emotion's top topics. A cell is a share of its row's reviews. */
function drawComparison(emotions) {
  const emotion = comparedEmotion;
  const groups = tallyGroups((kind) =>
    !emotion ? kind.emotion : kind.emotion === emotion ? kind.topic : null,
  );
  const totals = new Map();
  for (const { counts } of groups)
    for (const [key, count] of counts) totals.set(key, (totals.get(key) ?? 0) + count);
  const keys = emotion
    ? [...totals.keys()].sort((a, b) => totals.get(b) - totals.get(a)).slice(0, COMPARED_TOPICS)
    : [...looks.keys()].filter((id) => totals.has(id));
  const rows = groups
    .map((group, number) => ({ ...group, number }))
    .filter(({ reviews }) => reviews);
  const shown = rows.slice(0, shownGroups);
  const shareOf = (row, key) => (row.counts.get(key) ?? 0) / row.reviews;
  const highest = Math.max(
    ...shown.map((row) => Math.max(...keys.map((key) => shareOf(row, key)))),
  );
  const heading = (key) =>
    emotion
      ? element("th", both(...summary.topics[key]))
      : element("th", { tone: toneOf(key) }, face(key), nameOf(key));
  const cell = (row, key) => {
    const count = row.counts.get(key) ?? 0;
    const change = { group: row.number, ...(emotion ? { emotion, topic: key } : { emotion: key }) };
    const about = {
      tone: toneOf(emotion || key),
      share: shareOf(row, key) / highest,
      title: `${count} / ${row.reviews}`,
    };
    return element(
      "td",
      count ? opener("button", change, about, figure(percent(count, row.reviews))) : "–",
    );
  };
  const line = (row) =>
    element(
      "tr",
      element(
        "th",
        { scope: "row" },
        opener("button", { group: row.number }, {}, both(groupName(row.number))),
      ),
      element("td", figure(row.reviews)),
      keys.map((key) => cell(row, key)),
    );
  const select = element("select", {
    "aria-label": "موضوع المقارنة · What to compare",
    "data-key": "compared",
  });
  const choices = emotions.map(({ id }) => [id, `أسباب: ${plainName(id)}`]);
  setOptions(select, [["", "كل المشاعر · All emotions"], ...choices], emotion);
  select.onchange = () => {
    comparedEmotion = select.value;
    draw();
  };
  const head = element(
    "tr",
    element("th", both(by.column)),
    element("th", both("المراجعات", "Reviews")),
    keys.map(heading),
  );
  const showMore = () => {
    shownGroups *= 3;
    draw();
  };
  fill(
    byId("comparison"),
    element(
      "div.row",
      select,
      element("span.soft", both("نسبة المراجعات التي ورد فيها", "Share of the row's reviews")),
    ),
    element(
      "div.scroller",
      element("table", element("thead", head), element("tbody", shown.map(line))),
    ),
    rows.length > shown.length && moreButton(showMore),
  );
}

function drawErrors() {
  const counts = ERROR_NAMES.map(() => 0);
  for (const [review, kind] of gold.errors) if (inScope(review)) counts[kind]++;
  const rate = (value, ...label) =>
    element("span", both(...label), " ", element("strong", figure(value)));
  const tile = (names, error) =>
    opener(
      "button.tile",
      { error },
      {},
      element("span", both(...names)),
      element("strong", figure(counts[error])),
    );
  fill(
    byId("errors"),
    element(
      "p.row.soft",
      rate(gold.reviews, "المراجعات الموسومة", "All labelled reviews"),
      rate(gold.precision.toFixed(3), "الدقة", "Precision"),
      rate(gold.recall.toFixed(3), "الاستدعاء", "Recall"),
      rate(gold.f1.toFixed(3), "التطابق التام", "Exact-span F1"),
    ),
    element("div.tiles", ERROR_NAMES.map(tile)),
  );
}

function draw() {
  const focused = document.activeElement?.dataset.key;
  const counts = tally();
  const felt = counts.emotions.filter(({ count }) => count);
  drawSpread(counts);
  fill(
    byId("topics"),
    felt.length ? felt.map(topicCard) : nothing("لم يُعثر على أسباب", "No causes found"),
  );
  if (by) {
    drawComparison(
      [...looks.values()].filter(({ id }) => kinds.some((kind) => kind.emotion === id)),
    );
    const listed = [...by.names.keys()].filter(
      (group) => group < LISTED_GROUPS || group === filter.group,
    );
    setOptions(
      byId("group"),
      [["", "الكل · All"], ...listed.map((group) => [group, groupName(group)])],
      filter.group ?? "",
    );
  }
  if (gold) drawErrors();
  byId("emotion").value = filter.emotion ?? "";
  byId("score-value").value = (filter.score / 100).toFixed(2);
  // Drawing replaces the buttons, and a keyboard user must not lose their place.
  if (focused)
    document.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

function choose(change) {
  Object.assign(filter, change);
  draw();
  drawReviews();
}

const numberIn = (select) => (select.value === "" ? null : Number(select.value));
fill(byId("title"), summary.title);
setOptions(byId("emotion"), [
  ["", "كل المشاعر · All"],
  ...[...looks.keys()].map((id) => [id, plainName(id)]),
]);
byId("score-filter").hidden = !scores.some((score) => score >= 0);
byId("offensive-filter").hidden = !offensive;
byId("errors-link").hidden = byId("errors-section").hidden = !gold;
byId("group-filter").hidden =
  byId("comparison-link").hidden =
  byId("comparison-section").hidden =
    !by;
if (by) {
  fill(byId("group-name"), by.column);
  fill(byId("comparison-title"), "مقارنة حسب ", element("bdi", by.column), english("Comparison"));
}
byId("score").oninput = ({ target }) => choose({ score: Math.round(target.value * 100) });
byId("group").onchange = ({ target }) => choose({ group: numberIn(target) });
byId("offensive").onchange = ({ target }) => choose({ offensive: numberIn(target) });
byId("emotion").onchange = ({ target }) => choose({ emotion: target.value || null });
byId("search").oninput = nReviews > 5000 ? debounced(drawReviews, 150) : drawReviews;
choose({});
// Unpack the rest while the reader looks at the charts.
for (const part of index.starts.keys()) {
  await new Promise((resolve) => setTimeout(resolve, part === 1 ? 500 : 0));
  await loadPart(part);
}
