package job

import (
	"context"
	"slices"

	"spreadlab/core/fault"
	"spreadlab/core/spread"
)

func init() {
	expose("outbreak", (*Session).Outbreak)
	expose("trace", (*Session).Trace)
}

// OutbreakRequest says where outbreaks start and who is immune. With neither
// Seeds nor RandomSeeds, each starts from one random node.
type OutbreakRequest struct {
	ModelOptions
	Seeds       []string `json:"seeds"`
	RandomSeeds *int     `json:"randomSeeds"`
	Immune      []string `json:"immune"`
}

// OutbreakResult is an ensemble, with the settings that gave it.
type OutbreakResult struct {
	spread.Ensemble
	Settings
}

// Outbreak simulates many outbreaks of one scenario.
func (s *Session) Outbreak(ctx context.Context, request OutbreakRequest) (*OutbreakResult, error) {
	scenario, settings, err := s.scenario(ctx, request)
	if err != nil {
		return nil, err
	}
	ensemble, err := spread.Outbreak(ctx, s.Network.Graph, scenario, settings.Runs)
	if err != nil {
		return nil, err
	}
	return &OutbreakResult{*ensemble, settings}, nil
}

// TraceRequest names one run of an ensemble, counting from 0.
type TraceRequest struct {
	OutbreakRequest
	Run int `json:"run"`
}

// TraceResult is that run in full.
type TraceResult struct {
	spread.Playback
	Settings
	Run int `json:"run"`
}

// Trace replays one run of the ensemble that Outbreak gives for the same options.
func (s *Session) Trace(ctx context.Context, request TraceRequest) (*TraceResult, error) {
	scenario, settings, err := s.scenario(ctx, request.OutbreakRequest)
	if err != nil {
		return nil, err
	}
	playback, err := spread.Trace(s.Network.Graph, scenario, request.Run)
	if err != nil {
		return nil, err
	}
	return &TraceResult{*playback, settings, request.Run}, nil
}

func (s *Session) scenario(ctx context.Context, request OutbreakRequest) (scenario spread.Scenario, settings Settings, err error) {
	if request.Seeds == nil {
		scenario.RandomSeeds = valueOr(request.RandomSeeds, 1)
	} else if request.RandomSeeds != nil {
		return scenario, settings, fault.New(fault.Option, "Give either seeds or randomSeeds, not both.")
	}
	if scenario.Seeds, err = s.firstCases(request.Seeds); err != nil {
		return scenario, settings, err
	}
	if scenario.Immune, err = s.nodeSet("immune", request.Immune); err != nil {
		return scenario, settings, err
	}
	if err = s.checkApart(scenario.Seeds, scenario.Immune); err != nil {
		return scenario, settings, err
	}
	settings, err = s.resolve(ctx, request.ModelOptions)
	scenario.Model, scenario.Seed = settings.Model, settings.Seed
	return scenario, settings, err
}

// firstCases finds the seeds. An empty list is more likely a filter that matched nothing than a wish for chance.
func (s *Session) firstCases(seeds []string) ([]int32, error) {
	if seeds != nil && len(seeds) == 0 {
		return nil, fault.New(fault.Option, "The list of seeds is empty. Name at least one node, or leave it out for a random first case.")
	}
	return s.nodeSet("seeds", seeds)
}

// checkApart refuses a node that is among both the sorted seeds and the immune.
func (s *Session) checkApart(seeds, immune []int32) error {
	for _, node := range immune {
		if _, found := slices.BinarySearch(seeds, node); found {
			return fault.New(fault.Option, "The node %q cannot both start the outbreak and be immune.", s.Network.Names[node])
		}
	}
	return nil
}

// nodeList finds the nodes that an option names, in the order given.
func (s *Session) nodeList(option string, names []string) ([]int32, error) {
	nodes := make([]int32, len(names))
	for i, name := range names {
		var found bool
		if nodes[i], found = s.Network.Find(name); !found {
			return nil, fault.New(fault.Option, "The network has no node named %q (in %s).", name, option)
		}
	}
	return nodes, nil
}

// nodeSet is nodeList sorted and without repeats, so that the order of the names changes no result.
func (s *Session) nodeSet(option string, names []string) ([]int32, error) {
	nodes, err := s.nodeList(option, names)
	slices.Sort(nodes)
	return slices.Compact(nodes), err
}
