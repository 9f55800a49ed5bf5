import type { JSX } from "preact";
import { useStore } from "../state/context";
import { isSingleFile } from "../views/embed/snippets";
import { OpenList } from "./OpenList";
import { Sources } from "./Sources";

export function Welcome(): JSX.Element {
  const waiting = Object.keys(useStore().waitingSettings.value).length > 0;
  const hosted = !isSingleFile();
  return (
    <div class="welcome">
      <div class="stack">
        <h1>Who spreads most in your network?</h1>
        <p class="lead">
          Spreadlab simulates outbreaks from every node and ranks them, all in this tab: your file stays on your
          machine.
        </p>
      </div>
      {waiting && (
        <p class="callout">This link holds settings but no network. Open your file, and they will apply to it.</p>
      )}
      <OpenList />
      <Sources />
      {hosted && (
        <ul class="uses">
          <li>
            <b>Data that must stay put?</b>{" "}
            <a href="spreadlab.html" download="spreadlab.html">
              Download Spreadlab as one file
            </a>
            . It works with the network off, and cannot connect to anything.
          </li>
          <li>
            <b>Teaching?</b> See an <a href="lesson.html">example lesson</a>, then open a network and choose Embed to
            make your own.
          </li>
          <li>
            <b>A measure of your own?</b> Open a network and add your scores under Compare, to judge them against
            simulation.
          </li>
        </ul>
      )}
    </div>
  );
}
