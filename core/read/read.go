// Package read turns the bytes of a file into a network and a report of how it was read.
//
// It reads a file whose meaning is plain, returns a fault.Ambiguous with choices for one that has
// several readings, and never returns part of a damaged one. The stages are: unpack (archive.go),
// decode (text.go), tell the format (format.go), collect rows (a file for each format), and finish.
package read

import (
	"context"
	"errors"
	"fmt"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// Network reads a network file. What it returns shares no memory with data.
func Network(ctx context.Context, data []byte, options Options) (*graph.Network, *Report, error) {
	if err := options.check("key", "keep"); err != nil {
		return nil, nil, err
	}
	var network *graph.Network
	report, err := readWith(ctx, data, options, func(r *reader) (err error) {
		network, err = r.network()
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	return network, report, nil
}

// reader is the state of one reading of one file.
type reader struct {
	ctx     context.Context
	options Options
	report  Report
	preview Preview
	// parse reads text. Where a file has several parts, it is also tried on each to find the right one.
	parse func(r *reader) error
	// name is that of the innermost file, in lower case.
	name string
	text string
	// budget bounds what the file may unpack to, over all its parts.
	budget *budget
	// broken is set when a fault is damage, and not a sign of another kind of file.
	broken bool
	// checked is where in text the last checkpoint was.
	checked int
	collector
}

func readWith(ctx context.Context, data []byte, options Options, parse func(r *reader) error) (*Report, error) {
	r := &reader{ctx: ctx, options: options, parse: parse, budget: &budget{packed: len(data)}}
	r.report.Name = options.Name
	err := r.open(options.Name, data, 0)
	if known, ok := errors.AsType[*fault.Error](err); ok {
		r.showLine(known.Line)
		known.Preview = r.preview.detached()
	}
	if err != nil {
		return nil, err
	}
	report := r.report
	report.Preview = r.preview.detached()
	return &report, nil
}

const (
	checkpointBytes = 1 << 18
	// parsingShare is the part of the progress bar that comes before building the graph.
	parsingShare = 0.75
)

// checkpoint reports that the reading has reached offset in the text, and stops it if it was cancelled.
func (r *reader) checkpoint(offset int) error {
	if offset-r.checked < checkpointBytes {
		return nil
	}
	r.checked = offset
	return shard.Checkpoint(r.ctx, parsingShare*float64(offset)/float64(len(r.text)))
}

func unreadable(line int, format string, args ...any) *fault.Error {
	return fault.New(fault.Unreadable, format, args...).At(line)
}

func ambiguous(line int, format string, args ...any) *fault.Error {
	return fault.New(fault.Ambiguous, format, args...).At(line)
}

func optionFault(format string, args ...any) *fault.Error {
	return fault.New(fault.Option, format, args...)
}

// offer adds ways forward to a fault.
func offer(e *fault.Error, choices ...fault.Choice) *fault.Error {
	e.Choices = append(e.Choices, choices...)
	return e
}

// choice is the options given so far with one more thing settled.
func (r *reader) choice(label string, settle func(o *Options)) fault.Choice {
	options := r.options
	settle(&options)
	return fault.Choice{Label: label, Options: options}
}

// quote shows a piece of the user's text in a message, cut short if it is long.
func quote(text string) string { return fmt.Sprintf("“%s”", shorten(text, 40)) }

// count writes a number with its noun.
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
