import { render } from "preact";
import { prepare } from "spreadlab";
import { announce } from "./events";
import { Root } from "./shell/Root";
import { APP, widgetConfig } from "./state/config";
import { followLink, parseFragment } from "./state/link";
import { type Origin, originOf } from "./state/origin";
import { type SettingsText, settingKeys } from "./state/settings";
import { Store } from "./state/store";

/** Shared by every shadow root. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

const SOURCES = ["network", "data", "src"];

/**
 * `<spread-lab>`: a widget set by its attributes. With `from-link` it takes them from the
 * URL fragment, and with `app` it is the whole app.
 */
export class SpreadLab extends HTMLElement {
  static observedAttributes: string[] = [...SOURCES, "panels", "controls", "theme", ...settingKeys()];

  #store?: Store;
  #stops: (() => void)[] = [];
  /** The source that is open or opening, once the widget has been in sight. */
  #source?: string;

  connectedCallback(): void {
    // Moving the element within its page disconnects it for an instant, and should lose nothing.
    if (this.#store) return;
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    const store = new Store();
    this.#store = store;
    store.themeName.value = this.#values().theme;
    this.#stops.push(
      announce(store, this),
      () => render(null, root),
      () => store.dispose(),
    );
    if (this.hasAttribute("app")) this.#startApp(store);
    else this.#startWhenSeen();
    render(<Root store={store} />, root);
  }

  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (this.isConnected) return;
      for (const stop of this.#stops.splice(0)) stop();
      this.#store = this.#source = undefined;
    });
  }

  attributeChangedCallback(name: string): void {
    if (this.#source !== undefined) this.#apply(name);
  }

  #values(): SettingsText {
    const given = Object.fromEntries(Array.from(this.attributes, ({ name, value }) => [name, value]));
    if (!this.hasAttribute("from-link")) return given;
    // A link may not make the page fetch anything.
    const { src: _src, ...linked } = parseFragment(location.hash);
    return { ...given, ...linked };
  }

  #startApp(store: Store): void {
    store.config.value = APP;
    // If the engine cannot start, the first network to be opened says so.
    const prepared = prepare().catch(() => () => {});
    this.#stops.push(followLink(store), () => void prepared.then((release) => release()));
  }

  #startWhenSeen(): void {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        this.#apply();
      },
      { rootMargin: "200px" },
    );
    observer.observe(this);
    const relink = (): void => {
      if (this.hasAttribute("from-link")) this.#apply();
    };
    addEventListener("hashchange", relink);
    this.#stops.push(() => {
      observer.disconnect();
      removeEventListener("hashchange", relink);
    });
  }

  /** Follows the attributes. When one has `changed`, the reader's other settings stay. */
  #apply(changed?: string): void {
    const store = this.#store as Store;
    const values = this.#values();
    const origin: Origin = values.src
      ? { kind: "beside", url: values.src }
      : (originOf(values, this.hasAttribute("from-link")) ?? { kind: "example", spec: "karate" });
    const [before, active] = [this.#source, store.active.value];
    this.#source = JSON.stringify(origin);
    store.themeName.value = values.theme;
    try {
      store.config.value = widgetConfig(values);
    } catch (error) {
      store.opening.value?.abort.abort();
      store.failure.value = { origin, error: error as Error };
      return;
    }
    if (!changed || !active || before !== this.#source || store.failure.value || store.opening.value) {
      void store.open({ origin, settings: values });
      return;
    }
    const { [changed]: _old, ...kept } = active.settings.write(true);
    store.reportRefused(active.settings.read(changed in values ? { ...kept, [changed]: values[changed] } : kept, true));
  }
}
