package spread

import (
	"cmp"
	"slices"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// Scenario is a model, where its outbreaks start and who is immune.
type Scenario struct {
	Model Model
	// Seeds start every run. RandomSeeds more are drawn for each run, without repeats, from
	// all nodes; one that is immune is lost.
	Seeds       []int32
	RandomSeeds int
	Immune      []int32
	Seed        uint64
}

// Check returns a fault if the scenario cannot run on g.
func (s Scenario) Check(g *graph.Graph) error {
	if s.RandomSeeds < 0 || s.RandomSeeds > g.Nodes() || s.RandomSeeds+len(s.Seeds) == 0 {
		return fault.New(fault.Option, "The number of random starting nodes must be from 1 to %d, not %d.", g.Nodes(), s.RandomSeeds)
	}
	return cmp.Or(s.Model.Check(g), CheckNodes(g, s.Seeds, s.Immune))
}

// player returns a function that simulates any run of the scenario.
func (s Scenario) player(g *graph.Graph) func(run int) *Course {
	simulator, n := NewSimulator(g, s.Model, s.Immune), g.Nodes()
	seeds, drawn := slices.Clone(s.Seeds), make([]bool, n)
	return func(run int) *Course {
		stream := random.New(s.Seed, "outbreak", run)
		// Floyd's sampling without repeats.
		seeds = seeds[:len(s.Seeds)]
		for last := n - s.RandomSeeds; last < n; last++ {
			node := stream.Below(last + 1)
			if drawn[node] {
				node = last
			}
			seeds, drawn[node] = append(seeds, int32(node)), true
		}
		for _, node := range seeds {
			drawn[node] = false
		}
		return simulator.Run(stream, seeds...)
	}
}

// Playback is one outbreak in full.
type Playback struct {
	Size     int   `json:"size"`
	Duration int64 `json:"duration"`
	// These are by node, and -1 for one that is never infected. A starting node's infector is -1 too.
	InfectedAt  []float64 `json:"infectedAt"`
	RecoveredAt []float64 `json:"recoveredAt"`
	Infector    []int32   `json:"infector"`
	// Steps lists step 0 and each step that changed the counts. Immune nodes are in none of the counts.
	Steps       []float64 `json:"steps"`
	Susceptible []int32   `json:"susceptible"`
	Infected    []int32   `json:"infected"`
	Recovered   []int32   `json:"recovered"`
}

// Trace replays one run of the ensemble that Outbreak gives for the scenario. Runs count from 0.
func Trace(g *graph.Graph, scenario Scenario, run int) (*Playback, error) {
	if run < 0 || run >= MaxRuns {
		return nil, fault.New(fault.Option, "The run must be from 0 to %d, not %d.", MaxRuns-1, run)
	}
	if err := scenario.Check(g); err != nil {
		return nil, err
	}
	course, n := scenario.player(g)(run), g.Nodes()
	p := &Playback{
		Size: len(course.Cases), InfectedAt: slices.Repeat([]float64{-1}, n),
		RecoveredAt: slices.Repeat([]float64{-1}, n), Infector: slices.Repeat([]int32{-1}, n),
	}
	for _, c := range course.Cases {
		p.InfectedAt[c.Node], p.RecoveredAt[c.Node], p.Infector[c.Node] = float64(c.Infected), float64(c.Recovered), c.Infector
	}
	atRisk := scenario.atRisk(g)
	for _, c := range course.censuses() {
		p.Duration, p.Steps = c.Step, append(p.Steps, float64(c.Step))
		p.Susceptible = append(p.Susceptible, atRisk-c.Infected-c.Recovered)
		p.Infected, p.Recovered = append(p.Infected, c.Infected), append(p.Recovered, c.Recovered)
	}
	return p, nil
}

// atRisk returns how many nodes are not immune.
func (s Scenario) atRisk(g *graph.Graph) int32 {
	return int32(g.Nodes() - len(slices.Compact(slices.Sorted(slices.Values(s.Immune)))))
}

// censuses returns c.Steps, or one empty census of step 0 if no one was infected.
func (c *Course) censuses() []Census {
	if len(c.Steps) == 0 {
		return []Census{{}}
	}
	return c.Steps
}
