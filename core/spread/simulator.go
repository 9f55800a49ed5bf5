package spread

import (
	"math"

	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// Case is one infected node. It is infected from step Infected until step Recovered, when it no longer is.
type Case struct {
	// Infector is -1 for a starting node.
	Node, Infector      int32
	Infected, Recovered int64
}

// Census counts the nodes that are infected and recovered after a step.
type Census struct {
	Step                int64
	Infected, Recovered int32
}

// Course is one outbreak: its cases in order of infection, and a census of each step that changed the counts.
type Course struct {
	Cases []Case
	Steps []Census
}

// Simulator follows single outbreaks step by step. Rather than toss a coin for each contact in
// each step, it draws how long each node stays infected and when each infection comes, which has
// the same distribution and takes time in proportion to the infections. It is not safe for concurrent use.
type Simulator struct {
	transmitter
	// due is the earliest step at which each node is known to be infected, or never. It is -1 if immune.
	due      []int64
	calendar calendar
	course   Course
}

const never = math.MaxInt64

// NewSimulator returns a simulator for a model and nodes that have passed Check and CheckNodes.
func NewSimulator(g *graph.Graph, model Model, immune []int32) *Simulator {
	s := &Simulator{transmitter: newTransmitter(g, model), due: make([]int64, g.Nodes())}
	for node := range s.due {
		s.due[node] = never
	}
	for _, node := range immune {
		s.due[node] = -1
	}
	return s
}

// Run simulates the outbreak from seeds, of which the immune ones do nothing. The course is valid until the next Run.
func (s *Simulator) Run(stream random.Stream, seeds ...int32) *Course {
	for _, c := range s.course.Cases {
		s.due[c.Node] = never
	}
	s.course.Cases, s.course.Steps, s.calendar.now = s.course.Cases[:0], s.course.Steps[:0], 0
	for _, node := range seeds {
		s.expose(node, -1, 0)
	}
	s.begin(stream)
	var census Census
	for events := s.calendar.next(); len(events) > 0; events = s.calendar.next() {
		before := census
		for _, e := range events {
			if e.node == recovers {
				census.Infected--
				census.Recovered++
			} else if s.due[e.node] == e.step {
				census.Infected++
				s.infect(e)
			}
		}
		if census != before {
			census.Step = s.calendar.now
			s.course.Steps = append(s.course.Steps, census)
		}
	}
	return &s.course
}

func (s *Simulator) expose(node, from int32, step int64) {
	if step < s.due[node] {
		s.due[node] = step
		s.calendar.add(event{step, node, from})
	}
}

// infect schedules the recovery of a new case and the first infection along each of its arcs.
func (s *Simulator) infect(e event) {
	var end [1]int32
	s.hit, s.delay = s.hit[:0], s.delay[:0]
	recovered := e.step + int64(s.transmit(e.node, end[:]))
	s.course.Cases = append(s.course.Cases, Case{e.node, e.from, e.step, recovered})
	s.calendar.add(event{step: recovered, node: recovers})
	for i, node := range s.hit {
		s.expose(node, e.node, min(e.step+1+int64(s.delay[i]), recovered))
	}
}
