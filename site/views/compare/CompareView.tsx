import type { JSX } from "preact";
import type { Analysis } from "spreadlab";
import { useSetting, useStore } from "../../state/context";
import { oneOf, type Setting, setting } from "../../state/settings";
import { Segmented } from "../../ui/fields";
import { JoinButton } from "../import/JoinTable";
import { Across } from "./Across";
import { ANALYSES } from "./analyses";
import { Leaderboard, Preparing } from "./Leaderboard";
import { LinePicker } from "./LinePicker";
import { Methods } from "./Methods";
import { OwnScores } from "./OwnScores";
import { SlowMeasures } from "./SlowMeasures";
import { StudyCard } from "./StudyCard";

const PAGES = {
  leaderboard: { label: "Leaderboard", analyses: [] },
  liu: { label: "Liu 2016", analyses: ["network", "steps", "decay", "rates"] },
  zhang: { label: "Zhang 2022", analyses: ["discrimination", "accuracy"] },
  beyond: { label: "Beyond the papers", analyses: ["robustness", "agreement"] },
  networks: { label: "Several networks", analyses: [] },
} satisfies Record<string, { label: string; analyses: Analysis[] }>;
type Page = keyof typeof PAGES;
const PAGE_IDS = Object.keys(PAGES) as Page[];
const PAGE: Setting<Page> = setting("analysis", "leaderboard", oneOf(PAGE_IDS));

export function CompareView(): JSX.Element {
  const store = useStore();
  const [page, setPage] = useSetting(PAGE);
  const analyses: Analysis[] = PAGES[page].analyses;
  // A widget holds one network.
  const offered = PAGE_IDS.filter((id) => id !== "networks" || store.config.value.app);
  return (
    <div class="stack compare">
      {store.shows("options") && (
        <section class="card" aria-label="What to compare">
          <div class="bar compare-bar compare-head">
            <Segmented
              label="Analysis"
              value={page}
              options={offered.map((value) => ({ value, label: PAGES[value].label }))}
              onChange={setPage}
            />
            <JoinButton use="scores" />
          </div>
          <OwnScores />
          {page !== "liu" && <SlowMeasures />}
          {analyses.some((analysis) => ANALYSES[analysis].byMeasure) && <LinePicker />}
        </section>
      )}
      {page === "leaderboard" ? <Leaderboard /> : <Preparing />}
      {page === "leaderboard" && <Methods copyable />}
      {page === "networks" && <Across />}
      {analyses.map((analysis) => (
        <StudyCard key={analysis} analysis={analysis} />
      ))}
    </div>
  );
}
