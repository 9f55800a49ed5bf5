package engine

import (
	"context"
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
	// Going round the event loop costs about a tenth of this.
	restEvery = 2 * time.Millisecond
)

// pool runs the shards of one job: lane 0 on this worker, and the others on its helpers.
type pool struct {
	engine  *Engine
	helpers int
	began   time.Time
}

func (p *pool) Lanes(g *graph.Graph) int {
	if network := p.engine.session.Network; network == nil || g != network.Graph {
		return 1
	}
	return 1 + lanesPerHelper*p.helpers
}

func (p *pool) helperOf(lane int) float64 { return float64((lane - 1) % p.helpers) }

func (p *pool) Await(ctx context.Context, lane int) error {
	if lane == 0 {
		p.rest() // lets the other lanes ask for their helpers first
		return nil
	}
	if wait := aloneFor - time.Since(p.began); wait > 0 {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
	}
	return p.engine.ask(ctx, Message{Kind: "await", Number: p.helperOf(lane)}, nil)
}

func (p *pool) Run(ctx context.Context, lane int, work shard.Work, g *graph.Graph, arg any) (any, error) {
	if lane == 0 {
		defer p.Pause()
		return work.Run(g, arg), nil
	}
	result := work.NewResult()
	question := Message{Kind: "shard", Name: work.Name(), Number: p.helperOf(lane), Packet: wire.Encode(arg)}
	return result, p.engine.ask(ctx, question, result)
}

func (p *pool) Pause() {
	if time.Since(p.engine.lastRest) > restEvery {
		p.rest()
	}
}

// rest returns once the worker has been round its event loop.
func (p *pool) rest() {
	_ = p.engine.ask(context.Background(), Message{Kind: "rest"}, nil) // cannot fail
	p.engine.lastRest = time.Now()
}
