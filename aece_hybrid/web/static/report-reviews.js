// The list of reviews.

const PAGE_SIZE = 30;
const ERROR_NAMES = [
  ["سبب فائت", "Missed"],
  ["سبب زائد", "Spurious"],
  ["حدود خاطئة", "Wrong boundary"],
  ["شعور خاطئ", "Wrong emotion"],
];
let latestDrawing = 0;

const groupName = (group) => by.names[group] || "(فارغ · blank)";
const spanOf = ([start, end, cueStart, cueEnd]) => ({
  start,
  end,
  cue: cueEnd && { start: cueStart, end: cueEnd },
});

function hitsIn(text, patterns) {
  const length = (piece) => Array.from(piece).length;
  const hits = [];
  for (const pattern of patterns) {
    let [unit, point] = [0, 0];
    for (const match of text.matchAll(new RegExp(pattern, "giu"))) {
      point += length(text.slice(unit, match.index));
      unit = match.index;
      hits.push([point, point + length(match[0])]);
    }
  }
  return hits;
}

function reviewCard(review, patterns) {
  const [, text, id, places, goldPlaces, goldEmotions, errors] = texts.get(review);
  const hits = hitsIn(text, patterns);
  const causes = places.map((place, at) => {
    const cause = firstCause[review] + at;
    const { emotion, topic } = kinds[causeKinds[cause]];
    const score = scores[cause] < 0 ? "" : ` · ${(scores[cause] / 100).toFixed(2)}`;
    const focus = (filter.emotion !== null || filter.topic !== null) && isChosen(cause);
    return { ...spanOf(place), cause, emotion, focus, note: summary.topics[topic][0] + score };
  });
  const about = element(
    "div.row.soft",
    element("bdi", { dir: "ltr" }, id || `#${review + 1}`),
    by && element("bdi", groupName(by.ofReview[review])),
    offensive?.[review] && element("span.chip", { tone: "var(--bad)" }, both("مسيئة", "Offensive")),
  );
  if (filter.error === null) {
    const shown = causes.filter(({ cause }) => scoresEnough(cause));
    const body = text.trim()
      ? highlighted(text, shown, { hits })
      : element("p.soft", both("بلا نص", "No text"));
    return element("article.review", about, body);
  }
  const wrong = errors.filter(([kind]) => kind === filter.error);
  const wanted = goldPlaces.map((place, at) => ({ ...spanOf(place), emotion: goldEmotions[at] }));
  for (const cause of wanted) cause.focus = wrong.some((error) => error[1] === cause.start);
  for (const cause of causes) cause.focus = wrong.some((error) => error[2] === cause.start);
  const centre = wrong[0][1] ?? wrong[0][2];
  return element(
    "article.review",
    about,
    side("المرجع", "Gold", highlighted(text, wanted, { hits, centre })),
    side("المستخرَج", "Found", highlighted(text, causes, { hits, centre })),
  );
}

function sampleNotice() {
  const [shown, all] = [sample.size, nReviews].map(digits.format);
  return notice(
    `الأعداد تشمل كل المراجعات (${all}). أما النصوص والبحث فيها فمن عيّنة حجمها ${shown}.`,
    `Counts cover all ${all} reviews. Texts and search cover a sample of ${shown}.`,
  );
}

async function drawReviews() {
  const chip = (label, change) =>
    element("button.chip", { onclick: () => choose(change), title: "إزالة · Remove" }, label, "✕");
  fill(
    byId("chosen"),
    filter.topic !== null && chip(both(...summary.topics[filter.topic]), { topic: null }),
    filter.error !== null && chip(both(...ERROR_NAMES[filter.error]), { error: null }),
    filter.group !== null && chip(both(groupName(filter.group)), { group: null }),
  );
  const list = byId("reviews");
  const drawing = ++latestDrawing;
  const load = async (reviews) => {
    list.ariaBusy = true;
    await loadTexts(reviews);
    if (drawing === latestDrawing) list.ariaBusy = false;
    return drawing === latestDrawing;
  };
  const patterns = searchPatterns(byId("search").value);
  const matches = (text) => {
    const plain = /[\ufb50-\ufefc]/.test(text) ? text.normalize("NFKC") : text;
    return patterns.every((pattern) => pattern.test(plain));
  };
  const chosen = chosenReviews();
  let listed = sample ? chosen.filter((review) => sample.has(review)) : chosen;
  if (!(await load(patterns.length ? listed : listed.slice(0, PAGE_SIZE)))) return;
  if (patterns.length) listed = listed.filter((review) => matches(texts.get(review)[1]));
  const counted = !patterns.length && listed.length < chosen.length ? [listed, chosen] : [listed];
  fill(byId("found"), figure(counted.map(({ length }) => digits.format(length)).join(" / ")));

  const pageFrom = (from) => {
    const stop = from + PAGE_SIZE;
    const more = moreButton(async () => {
      if (await load(listed.slice(stop, stop + PAGE_SIZE))) more.replaceWith(...pageFrom(stop));
    });
    const cards = listed.slice(from, stop).map((review) => reviewCard(review, patterns));
    return stop < listed.length ? [...cards, more] : cards;
  };
  const none = nothing("لا مراجعات تطابق هذا الاختيار", "No reviews match");
  fill(list, sample && sampleNotice(), listed.length ? pageFrom(0) : none);
  list.scrollTop = 0;
}
