import type { Signal } from "@preact/signals";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Lab } from "./lab";
import type { Setting } from "./settings";
import type { Store } from "./store";

export const StoreContext: Context<Store | undefined> = createContext<Store | undefined>(undefined);
export const LabContext: Context<Lab | undefined> = createContext<Lab | undefined>(undefined);

export function useStore(): Store {
  return useContext(StoreContext) as Store;
}

/** It never changes under a view: views start afresh for another network. */
export function useLab(): Lab {
  return useContext(LabContext) as Lab;
}

export function useSetting<T>(setting: Setting<T>): [T, (value: T) => void] {
  const held: Signal<T> = useLab().settings.of(setting);
  return [
    held.value,
    (value: T): void => {
      held.value = value;
    },
  ];
}
