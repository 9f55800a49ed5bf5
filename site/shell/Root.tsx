import type { JSX } from "preact";
import { StoreContext } from "../state/context";
import type { Store } from "../state/store";
import { App } from "./App";
import { Notices } from "./Notices";
import { Widget } from "./Widget";

export function Root({ store }: { store: Store }): JSX.Element {
  return (
    <StoreContext.Provider value={store}>
      <div class={store.theme.value.dark ? "root dark" : "root"} lang="en">
        {store.config.value.app ? <App /> : <Widget />}
        <Notices />
      </div>
    </StoreContext.Provider>
  );
}
