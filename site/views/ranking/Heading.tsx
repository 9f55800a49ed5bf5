import type { JSX } from "preact";
import { useLab, useSetting } from "../../state/context";
import type { Measure } from "../../state/measures";
import { REVERSED, SORT } from "./columns";

interface Props {
  sortKey: string;
  label: string;
  /** The column that the rows follow now. */
  sortedBy?: string;
  kind: "number" | "text" | "name";
  measure?: Measure;
  onExplain?: (measure: Measure) => void;
}

/** A column heading that sorts. A measure's also opens its formula, and says if it is estimated or not yet asked for. */
export function Heading({ sortKey, label, sortedBy, kind, measure, onExplain }: Props): JSX.Element {
  const { measures } = useLab();
  const [sort, setSort] = useSetting(SORT);
  const [reversed, setReversed] = useSetting(REVERSED);
  const task = measure && measures.scores(measure.key);
  const idle = measure && (measures.waits(measure.key) || task?.status === "cancelled" || task?.status === "failed");
  const falling = (kind === "number" && !measure?.own?.lowIsBetter) !== (reversed && sort === sortKey);
  const onSort = (): void => {
    setReversed(sort === sortKey && !reversed);
    setSort(sortKey);
  };
  return (
    <th scope="col" class={kind} aria-sort={sortedBy === sortKey ? (falling ? "descending" : "ascending") : undefined}>
      <button
        type="button"
        class="sort"
        title={measure?.name ?? label}
        onClick={idle ? () => onExplain?.(measure) : onSort}
      >
        {label}
        {task?.shown?.samples ? <small>estimate</small> : null}
        {idle && <small class="ask">compute</small>}
      </button>
      {measure && (
        <button type="button" class="explain" aria-label={`About ${measure.name}`} onClick={() => onExplain?.(measure)}>
          <span aria-hidden="true">i</span>
        </button>
      )}
    </th>
  );
}
