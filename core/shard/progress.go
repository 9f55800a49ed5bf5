package shard

import "context"

type (
	progressKey struct{}
	partialKey  struct{}
)

// WithProgress has work under ctx call onProgress with the share done, from 0 to 1.
func WithProgress(ctx context.Context, onProgress func(done float64)) context.Context {
	return context.WithValue(ctx, progressKey{}, onProgress)
}

// Span returns a context for one stage of a job, whose 0 to 1 is from to to of the whole.
func Span(ctx context.Context, from, to float64) context.Context {
	return WithProgress(ctx, func(done float64) { report(ctx, from+done*(to-from)) })
}

// Checkpoint reports progress and returns an error if the work was cancelled. A long
// loop outside a Task calls it every few milliseconds, and holds no mutex when it does.
func Checkpoint(ctx context.Context, done float64) error {
	report(ctx, done)
	poolOf(ctx).Pause()
	return ctx.Err()
}

func report(ctx context.Context, done float64) {
	if onProgress, ok := ctx.Value(progressKey{}).(func(float64)); ok {
		onProgress(done)
	}
}

// WithPartial has work under ctx call onPartial with each unfinished result it publishes.
func WithPartial(ctx context.Context, onPartial func(result any)) context.Context {
	return context.WithValue(ctx, partialKey{}, onPartial)
}

// Publish shows the result so far. The listener is done with it when Publish returns.
func Publish(ctx context.Context, result any) {
	if onPartial, ok := ctx.Value(partialKey{}).(func(any)); ok {
		onPartial(result)
	}
}
