package job

import (
	"context"

	"spreadlab/core/fault"
	"spreadlab/core/generate"
	"spreadlab/core/graph"
)

func init() {
	expose("generate", func(_ *Session, _ context.Context, request GenerateRequest) (*Snapshot, error) {
		network, err := Generate(request)
		if err != nil {
			return nil, err
		}
		return snapshotOf(network, nil), nil
	})
}

// GenerateRequest names a model network.
type GenerateRequest struct {
	Model  string   `json:"model"`
	Nodes  *int     `json:"nodes"`
	Degree *float64 `json:"degree"`
	Rewire *float64 `json:"rewire"`
	Seed   *uint64  `json:"seed"`
}

// Generate makes a model network.
func Generate(r GenerateRequest) (*graph.Network, error) {
	nodes, degree, seed := valueOr(r.Nodes, 1000), valueOr(r.Degree, 6), valueOr(r.Seed, 1)
	if r.Rewire != nil && r.Model != "watts-strogatz" {
		return nil, fault.New(fault.Option, `Only the model "watts-strogatz" has the option "rewire".`)
	}
	if r.Degree != nil && (r.Model == "lattice" || r.Model == "star") {
		return nil, fault.New(fault.Option, `The model %q has no option "degree".`, r.Model)
	}
	switch r.Model {
	case "erdos-renyi":
		return generate.ErdosRenyi(nodes, degree, seed)
	case "barabasi-albert":
		return generate.BarabasiAlbert(nodes, degree, seed)
	case "watts-strogatz":
		return generate.WattsStrogatz(nodes, degree, valueOr(r.Rewire, 0.1), seed)
	case "lattice":
		return generate.Lattice(nodes)
	case "star":
		return generate.Star(nodes)
	}
	return nil, fault.New(fault.Option, "There is no model %q. Use erdos-renyi, barabasi-albert, watts-strogatz, lattice or star.", r.Model)
}
