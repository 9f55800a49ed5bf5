import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLab, useSetting, useStore } from "../../state/context";
import { useTask } from "../../state/task";
import { Status } from "../../ui/Status";
import { answering } from "./answer";
import { OwnPick, PlanDrawing } from "./PlanDrawing";
import { QuestionForm } from "./QuestionForm";
import { CHALLENGE, myPicks, questionOf } from "./question";
import { Results } from "./Results";
import { Verdict } from "./Verdict";
import "./plan.css";

/** Whom to protect or to seed within a budget, beside simple rules and the user's own pick. */
export function PlanView(): JSX.Element {
  const [lab, store] = [useLab(), useStore()];
  const [challenge] = useSetting(CHALLENGE);
  const question = useComputed(() => questionOf(lab));
  const mine = useComputed(() => myPicks(lab, question.value));
  const submitted = useSignal<string>();
  const revealed = useComputed(() => submitted.value === mine.value.join());
  const task = useTask(() => {
    if (!lab.settings.of(CHALLENGE).value) return answering(lab, question.value, []);
    return revealed.value ? answering(lab, question.value, mine.value) : undefined;
  });
  const { k } = question.value;
  const { shown } = task;
  // An earlier answer must not give the computer's pick away.
  const answer = k > 0 && (!challenge || (revealed.value && shown?.mine)) ? shown : undefined;
  const stale = answer !== undefined && answer !== task.value;
  const submit = (): void => {
    submitted.value = mine.value.join();
  };
  return (
    <>
      {store.shows("options") && <QuestionForm question={question.value} />}
      <section class="card plan" aria-label="Plan">
        {k === 0 && <p class="callout">No node is eligible yet. Tick a group, or name some nodes.</p>}
        {k > 0 && challenge && (
          <OwnPick
            question={question.value}
            mine={mine.value}
            answer={task.value}
            onJudge={revealed.value ? undefined : submit}
          />
        )}
        {lab.influence.status === "running" && <Status task={lab.influence} doing="Ranking the spreaders" />}
        <Status task={task} doing="Choosing and judging" />
        <div class={stale ? "stale" : undefined} aria-live="polite">
          {answer && <Verdict answer={answer} />}
        </div>
        {answer && <Results answer={answer} stale={stale} />}
      </section>
      {answer && !challenge && (
        <div class="card">
          <PlanDrawing answer={answer} stale={stale} />
        </div>
      )}
    </>
  );
}
