package engine

import (
	"context"
	"runtime"
	"time"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
	"spreadlab/wasm/wire"
)

const (
	// A helper keeps this many shards in hand, since the lead cannot send more while it computes.
	lanesPerHelper = 3
	// A job shorter than this is not worth starting a helper for.
	aloneFor = 8 * time.Millisecond
)

// pool runs the shards of one job: lane 0 on this worker, and the others on its helpers.
type pool struct {
	engine *Engine
	job    int
	share  share
	began  time.Time
	// ready says which helpers hold the graph.
	ready []bool
}

func (p *pool) Lanes(g *graph.Graph) int {
	if network := p.engine.session.Network; network == nil || g != network.Graph {
		return 1
	}
	return 1 + lanesPerHelper*len(p.ready)
}

func (p *pool) helperOf(lane int) int { return (lane - 1) % len(p.ready) }

func (p *pool) Await(ctx context.Context, lane int) error {
	if lane == 0 {
		runtime.Gosched() // the other lanes send their shards off first
		p.Pause()
		return nil
	}
	helper := p.helperOf(lane)
	if p.ready[helper] {
		return nil
	}
	if wait := aloneFor - time.Since(p.began); wait > 0 && helper >= p.engine.started {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
	}
	if err := p.engine.ask(ctx, Message{Kind: "await", Number: float64(helper)}, nil); err != nil {
		return err
	}
	p.ready[helper] = true
	p.engine.started = max(p.engine.started, helper+1)
	return nil
}

func (p *pool) Run(ctx context.Context, lane int, work shard.Work, g *graph.Graph, arg any) (any, error) {
	if lane == 0 {
		return work.Run(g, arg), nil
	}
	result := work.NewResult()
	question := Message{Kind: "shard", Job: p.job, Name: work.Name(), Number: float64(p.helperOf(lane)), Packet: wire.Encode(arg)}
	return result, p.engine.ask(ctx, question, result)
}

func (p *pool) Pause() {
	if turns := &p.engine.turns; time.Since(turns.began) > turnLength {
		turns.yield(&p.share)
	}
}
