import type { JSX } from "preact";

export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M14 17 5 8m9 9 12-11M14 17l13 6m-13-6-5 11" stroke="currentColor" stroke-width="1.6" />
      <g fill="currentColor">
        <circle cx="5" cy="8" r="2.6" />
        <circle cx="26" cy="6" r="3.2" />
        <circle cx="27" cy="23" r="2.6" />
        <circle cx="9" cy="28" r="2.2" />
      </g>
      <circle cx="14" cy="17" r="5.2" fill="var(--alert)" />
    </svg>
  );
}
