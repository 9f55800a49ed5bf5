import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Attribute } from "spreadlab";
import { useLab, useSetting } from "../../state/context";
import { Checkbox, SelectField } from "../../ui/fields";
import { formatCount } from "../../ui/format";
import { NamesField } from "./NamesField";
import { BY_NAME, ELIGIBLE, ELIGIBLE_BY, ELIGIBLE_GROUPS, EVERYONE, eligibleBy } from "./question";

const SHOWN_GROUPS = 200;

function Groups({ attribute }: { attribute: Attribute }): JSX.Element {
  const [ticked, setTicked] = useSetting(ELIGIBLE_GROUPS);
  const groups = useMemo(() => {
    const counts = new Map<string, number>();
    for (const value of attribute.values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
    return [...counts].sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1));
  }, [attribute]);
  return (
    <fieldset class="field">
      <legend>Eligible groups</legend>
      <div class="row plan-groups">
        {groups.slice(0, SHOWN_GROUPS).map(([value, count]) => (
          <Checkbox
            key={value}
            label={`${value} (${formatCount(count)})`}
            checked={ticked.includes(value)}
            onChange={(on) => setTicked(on ? [...ticked, value] : ticked.filter((each) => each !== value))}
          />
        ))}
      </div>
      {groups.length > SHOWN_GROUPS && (
        <small class="note">
          The {SHOWN_GROUPS} largest of {formatCount(groups.length)} groups. For others, paste their names instead.
        </small>
      )}
    </fieldset>
  );
}

/** Limits the choice to some groups of an attribute, or to named nodes. */
export function Eligibility(): JSX.Element {
  const lab = useLab();
  const [, setBy] = useSetting(ELIGIBLE_BY);
  const [, setGroups] = useSetting(ELIGIBLE_GROUPS);
  const by = eligibleBy(lab);
  return (
    <div class="stack">
      <SelectField
        label="Who is eligible"
        value={typeof by === "string" ? by : by.name}
        options={[
          { value: EVERYONE, label: "Everyone" },
          ...lab.attributes.value.map(({ name }) => ({ value: name, label: `By ${name}` })),
          { value: BY_NAME, label: "Only nodes that I name" },
        ]}
        onChange={(value) => {
          setGroups([]);
          setBy(value);
        }}
      />
      {typeof by !== "string" && <Groups attribute={by} />}
      {by === BY_NAME && (
        <NamesField
          label="Eligible nodes"
          nodes={lab.picked(ELIGIBLE)}
          onChange={(nodes) => lab.pick(ELIGIBLE, nodes)}
        />
      )}
    </div>
  );
}
