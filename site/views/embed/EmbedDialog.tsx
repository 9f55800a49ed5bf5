import { h, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CONTROLS, type ControlName, PANELS, type Panel, WIDGET } from "../../state/config";
import { useLab, useSetting, useStore } from "../../state/context";
import { originText } from "../../state/origin";
import { carriedData, outgoingSettings } from "../../state/saving";
import type { SettingsText } from "../../state/settings";
import { LAMBDA, LIMITS, SEED, VIEW } from "../../state/shared";
import { useTask } from "../../state/task";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, NumberField } from "../../ui/fields";
import { Status } from "../../ui/Status";
import { useSize } from "../../ui/useSize";
import { Takeaway } from "./Takeaway";
import "./embed.css";

/** A larger network is no longer an exercise, and is slow to pack at each change. */
const MAX_EMBEDDED = 250_000;

function Choices<T extends string>(props: {
  label: string;
  all: Record<T, string>;
  chosen: T[];
  onChange: (chosen: T[]) => void;
}): JSX.Element {
  const { label, all, chosen, onChange } = props;
  const keys = Object.keys(all) as T[];
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      {keys.map((key) => (
        <Checkbox
          key={key}
          label={all[key]}
          checked={chosen.includes(key)}
          onChange={(on) => onChange(keys.filter((each) => (each === key ? on : chosen.includes(each))))}
        />
      ))}
    </fieldset>
  );
}

/** Turns what is on the screen into a widget for a course page, or a link. */
export function EmbedDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [store, lab] = [useStore(), useLab()];
  const { document, whole } = lab;
  const [view] = useSetting(VIEW);
  const [, setLambda] = useSetting(LAMBDA);
  const [seed, setSeed] = useSetting(SEED);
  const [panels, setPanels] = useState<Panel[]>(Object.hasOwn(PANELS, view) ? [view as Panel] : WIDGET.panels);
  const [controls, setControls] = useState<ControlName[]>(WIDGET.controls);
  const preview = useRef<HTMLDivElement>(null);
  const height = useSize(preview, "height");

  const own = !document.isPublic;
  const tooLarge = own && whole.edgeCount + whole.nodes.length > MAX_EMBEDDED;
  const packing = useTask(() => (own && !tooLarge ? () => carriedData(lab) : undefined), [own]);
  const network: SettingsText | undefined = own
    ? packing.value
      ? { data: packing.value }
      : undefined
    : originText(document.origin);
  const lambda = lab.model.value?.lambda;
  const { [VIEW.key]: _view, ...settings } = outgoingSettings(lab);
  const layout: SettingsText = { panels: panels.join(",") || "none", controls: controls.join(",") || "none" };
  const fixed: SettingsText = lambda === undefined ? {} : { [LAMBDA.key]: String(lambda) };
  return (
    <Dialog title="Embed or share" wide onClose={onClose}>
      <div class="embed">
        <div class="stack">
          <Choices label="Panels" all={PANELS} chosen={panels} onChange={setPanels} />
          <Choices label="Controls for the reader" all={CONTROLS} chosen={controls} onChange={setControls} />
          <div class="fields">
            <NumberField label="λ to start at" value={lambda} {...LIMITS.lambda} onChange={setLambda} />
            <NumberField label="Seed" value={seed} {...LIMITS.seed} integer onChange={setSeed} />
          </div>
          <p class="note">The network and all other settings are those of the page behind this dialog.</p>
        </div>
        <div class="stack">
          <Takeaway
            own={own}
            network={network}
            widget={{ ...layout, ...settings, ...fixed }}
            height={Math.ceil((height + 20) / 20) * 20}
          />
          <h3>Preview</h3>
          <Status task={packing} doing="Packing the network" />
          {tooLarge && (
            <p class="note">This network is too large to preview or carry. Put it in a file beside the page.</p>
          )}
          <div ref={preview}>
            {network && h("spread-lab", { ...network, ...layout, ...settings, ...fixed, theme: store.themeName.value })}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
