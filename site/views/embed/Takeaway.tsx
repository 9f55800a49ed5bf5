import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useLab, useStore } from "../../state/context";
import { MAX_CARRIED } from "../../state/origin";
import { outgoingSettings, publishedFile } from "../../state/saving";
import type { SettingsText } from "../../state/settings";
import { CopyBox } from "../../ui/CopyBox";
import { Checkbox, type Option, Segmented } from "../../ui/fields";
import { appLink, elementCode, exerciseFile, frameCode, isReachable, ownAddress } from "./snippets";

type Kind = "frame" | "element" | "file" | "link";

const KINDS: (Option<Kind> & { use: string })[] = [
  {
    value: "frame",
    label: "Frame",
    use: "For Moodle, Canvas and other course systems: paste it into the HTML editor.",
  },
  {
    value: "element",
    label: "Element",
    use: "For Quarto, Jupyter Book or plain HTML. One script serves every widget on a page.",
  },
  {
    value: "file",
    label: "Single file",
    use: "One HTML file with the exercise inside. It needs no server and no connection.",
  },
  { value: "link", label: "Link", use: "Opens the whole app with these settings." },
];

const BESIDE = "network.spreadlab";

interface Props {
  /** Whether the network is the user's, and so leaves the tab only with their consent. */
  own: boolean;
  /** The attribute that names or carries the network. */
  network?: SettingsText;
  /** The widget's other attributes. */
  widget: SettingsText;
  height: number;
}

/** The code, file or link to take away. */
export function Takeaway({ own, network, widget, height }: Props): JSX.Element {
  const [store, lab] = [useStore(), useLab()];
  const id = useId();
  const [kind, setKind] = useState<Kind>("frame");
  const [consent, setConsent] = useState(false);
  const [address, setAddress] = useState(ownAddress);
  const fits =
    network !== undefined && ((kind !== "frame" && kind !== "link") || (network.data?.length ?? 0) <= MAX_CARRIED);
  const included = fits && (!own || consent);
  const values = { ...network, ...widget };
  // A carried network has no title of its own, and a file's name is not for a course page.
  const title = own ? "Network exercise" : lab.document.title;

  const contents = `links, attributes and ${lab.document.hidden ? "pseudonyms" : "node names"}`;

  const result = (): JSX.Element | false => {
    switch (kind) {
      case "frame":
        return included && <CopyBox label="HTML for the frame" text={frameCode(address, values, title, height)} />;
      case "link":
        return included ? (
          <CopyBox label="Link with the network" text={appLink(address, { ...network, ...outgoingSettings(lab) })} />
        ) : (
          <CopyBox label="Link with the settings alone" text={appLink(address, lab.settings.write(false))} />
        );
      case "file":
        return (
          <div class="row">
            <button
              type="button"
              class="primary"
              disabled={!included}
              onClick={() => store.offer("exercise.html", exerciseFile(values))}
            >
              Save the exercise
            </button>
          </div>
        );
      case "element": {
        if (included) return <CopyBox label="HTML for the element" text={elementCode(address, values)} />;
        // The file holds the names and the other settings.
        const { panels, controls, lambda } = widget;
        return (
          <>
            <p>
              Or{" "}
              <button type="button" class="link" onClick={() => store.offer(BESIDE, publishedFile(lab))}>
                save {BESIDE}
              </button>{" "}
              and put it beside your page, where every reader can fetch it and read its {contents}.
            </p>
            <CopyBox
              label="HTML for the element"
              text={elementCode(address, { src: BESIDE, panels, controls, ...(lambda && { lambda }) })}
            />
          </>
        );
      }
    }
  };
  return (
    <div class="stack">
      <Segmented label="Take it away as" value={kind} options={KINDS} onChange={setKind} />
      <p class="note">{KINDS.find(({ value }) => value === kind)?.use}</p>
      {kind !== "file" && (
        <div class="field">
          <label for={id}>Address at which readers can reach Spreadlab</label>
          <input
            id={id}
            type="url"
            placeholder="https://example.org/spreadlab/"
            value={address}
            onInput={(event) => setAddress(event.currentTarget.value.trim())}
          />
          {!isReachable(address) && (
            <small class="rule">
              Readers cannot reach this address. Put Spreadlab on a web host and give its address, or use the single
              file.
            </small>
          )}
        </div>
      )}
      {own && fits && (
        <div class="problem">
          <Checkbox
            label={`Include my network. Anyone who gets this can read its ${contents}.`}
            checked={consent}
            onChange={setConsent}
          />
        </div>
      )}
      {network && !fits && (
        <p class="problem">This network is too large to carry in a link. Use the element or the single file.</p>
      )}
      {result()}
    </div>
  );
}
