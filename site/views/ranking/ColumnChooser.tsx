import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLab, useSetting } from "../../state/context";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { columnsOf, TOGGLED } from "./columns";

export function ColumnChooser(): JSX.Element {
  const columns = columnsOf(useLab());
  const [open, setOpen] = useState(false);
  const [toggled, setToggled] = useSetting(TOGGLED);
  const toggle = (key: string): void =>
    setToggled(toggled.includes(key) ? toggled.filter((each) => each !== key) : [...toggled, key]);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        Columns
      </button>
      {open && (
        <Dialog title="Columns of the ranking" onClose={() => setOpen(false)}>
          {[...new Set(columns.map(({ group }) => group))].map((group) => (
            <fieldset key={group} class="field">
              <legend>{group}</legend>
              <div class="facts">
                {columns
                  .filter((column) => column.group === group)
                  .map(({ key, name, shown }) => (
                    <Checkbox key={key} label={name} checked={shown} onChange={() => toggle(key)} />
                  ))}
              </div>
            </fieldset>
          ))}
        </Dialog>
      )}
    </>
  );
}
