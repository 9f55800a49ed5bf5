package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
	"spreadlab/core/job"
	"spreadlab/core/project"
	"spreadlab/core/read"
)

// input is the flags that every command shares, and the network that they open.
type input struct {
	*console
	stdin io.Reader

	file                           string
	nodesFile, scoresFile          path
	reading, nodesRead, scoresRead reading
	lowIsBetter                    list
	largest                        bool
	model                          job.ModelOptions

	*job.Session
	scores []job.OwnScores
	// saved is a project's settings, as the site keeps them.
	saved map[string]string
}

func (in *input) declareModel(flags *flag.FlagSet) {
	flags.Func("lambda", "the `CHANCE` of infection per contact and step (default: the suggested value)", optional(&in.model.Lambda))
	flags.Func("mu", "the `CHANCE` of recovery after each step (default 1)", optional(&in.model.Mu))
	flags.StringVar(&in.model.Direction, "direction", "", "the `WAY` infection follows arrows: ignore (default), along or against")
	flags.BoolVar(&in.model.Weights, "weights", false, "let heavier edges infect more")
	flags.Func("runs", "simulate `N` runs (default 10000, fewer on a large network)", optional(&in.model.Runs))
	flags.Func("seed", "seed the random numbers with `N` (default 1)", optional(&in.model.Seed))
}

func (in *input) declareFiles(flags *flag.FlagSet) {
	flags.BoolVar(&in.largest, "largest", false, "keep only the largest component")
	flags.Var(&in.nodesFile, "nodes", "join a `TABLE` of attributes, such as roles")
	flags.Var(&in.scoresFile, "scores", "join a `TABLE` of your own scores, one measure to a column")
	flags.Var(&in.lowIsBetter, "low-is-better", "the `COLUMNS` of --scores in which a low score is best")
	in.reading.flag, in.nodesRead.flag, in.scoresRead.flag = "read", "nodes-read", "scores-read"
	flags.Var(&in.reading, in.reading.flag, "how to read FILE: `KEY=VALUE`, such as columns=2,3 or weight=minutes; may be repeated")
	flags.Var(&in.nodesRead, in.nodesRead.flag, "how to read --nodes: `KEY=VALUE`")
	flags.Var(&in.scoresRead, in.scoresRead.flag, "how to read --scores: `KEY=VALUE`")
}

// parse lets the file stand anywhere among the flags.
func (in *input) parse(flags *flag.FlagSet, args []string) error {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return err
		}
		switch args = flags.Args(); {
		case len(args) == 0 && in.file == "" && isTerminal(in.stdin):
			return errors.New("give a network file, or pipe one in")
		case len(args) == 0:
			return nil
		case args[0] == "":
			return errors.New("the file's name is empty")
		case in.file != "":
			return fmt.Errorf("give one network, not both %q and %q", in.file, args[0])
		}
		in.file, args = args[0], args[1:]
	}
}

// sources describes every file that will be read.
func (in *input) sources(flags *flag.FlagSet) (files []os.FileInfo) {
	add := func(info os.FileInfo, err error) {
		if err == nil {
			files = append(files, info)
		}
	}
	add(os.Stat(in.file))
	if file, ok := in.stdin.(*os.File); ok {
		add(file.Stat())
	}
	flags.Visit(func(f *flag.Flag) {
		if name, ok := f.Value.(*path); ok {
			add(os.Stat(string(*name)))
		}
	})
	return files
}

// request reads a file, or standard input for "" and "-". It returns what to call it in messages.
func (in *input) request(file string, how reading) (request job.LoadRequest, title string, err error) {
	source, title := in.stdin, "standard input"
	request.Options = how.options
	if file != "" && file != "-" {
		opened, err := os.Open(file)
		if err != nil {
			return request, "", err
		}
		defer opened.Close()
		source, title = opened, file
		request.Name = cmp.Or(request.Name, filepath.Base(file))
	}
	request.Data, err = io.ReadAll(io.LimitReader(source, read.MaxBytes+1))
	if len(request.Data) > read.MaxBytes {
		err = fault.New(fault.Limit, "%s: The file is larger than %d GiB, which is the limit.", title, read.MaxBytes>>30)
	}
	return request, title, err
}

func (in *input) open(ctx context.Context, flags *flag.FlagSet) error {
	request, title, err := in.request(in.file, in.reading)
	if err != nil {
		return err
	}
	var snapshot *job.Snapshot
	in.Session = &job.Session{Clock: time.Now}
	if project.Is(request.Data) {
		snapshot, err = in.OpenProject(ctx, job.OpenProjectRequest{Data: request.Data})
	} else {
		snapshot, err = in.Load(in.stage(ctx, "Reading"), request)
	}
	if err != nil {
		return in.reading.explain(title, err)
	}
	in.Network = snapshot.Network()
	in.note("%s: %d nodes, %d edges.", title, in.Network.Nodes(), in.Network.Edges())
	if report, ok := snapshot.Report.(*read.Report); ok {
		in.noteReport(report)
	}
	if saved, ok := snapshot.Saved.(job.Saved); ok {
		if err := in.restore(saved, flags); err != nil {
			return err
		}
	}
	if err := cmp.Or(in.joinNodes(ctx), in.joinScores(ctx)); err != nil {
		return err
	}
	if in.Network.Weighted() && !in.model.Weights {
		in.note("The edges have weights, which count only with --weights.")
	}
	if in.Network.Directed() && in.model.Direction == "" {
		in.note("The edges have a direction, which counts only with --direction along or against.")
	}
	if in.largest {
		return in.keepLargest(ctx)
	}
	return nil
}

func (in *input) noteReport(report *read.Report) {
	in.note("Read as %s%s. Left out or merged: loops %d, repeats %d, blank rows %d.", report.FormatName,
		describeColumns(report), report.Loops.Count, report.Repeats.Count, report.Blanks.Count)
	in.noteReading(report.Notes)
}

func (in *input) noteReading(notes []read.Note) {
	for _, note := range notes {
		if len(note.Lines) == 0 {
			in.note("%s", note.Message)
		} else {
			in.note("%s (%d, first on line %d)", note.Message, note.Count, note.Lines[0])
		}
	}
}

func describeColumns(report *read.Report) (text string) {
	if len(report.Columns) > 0 {
		text = ", from " + strings.Join(report.Columns, " and ")
	}
	if report.Weight != "" {
		text += ", with weights from " + report.Weight
	}
	return text
}

// restore takes a project's own scores, and those of its settings that no flag overrides.
func (in *input) restore(saved job.Saved, flags *flag.FlagSet) error {
	for _, score := range saved.Scores {
		in.scores = append(in.scores, job.OwnScores{Name: score.Name, Values: score.Values, LowIsBetter: score.LowIsBetter})
	}
	var settings struct{ Values map[string]string }
	_ = json.Unmarshal(saved.Settings, &settings) // a project saved by a script may hold anything here, or nothing
	in.saved = settings.Values
	keys := []string{"lambda", "mu", "direction", "weights", "runs", "seed", "largest"}
	flags.Visit(func(f *flag.Flag) { keys = slices.DeleteFunc(keys, func(key string) bool { return key == f.Name }) })
	for _, key := range keys {
		// The site keeps these two even for a network that gives them nothing to act on.
		moot := key == "direction" && !in.Network.Directed() || key == "weights" && !in.Network.Weighted()
		if text := in.saved[key]; text != "" && !moot {
			if err := flags.Set(key, text); err != nil {
				return fault.New(fault.Option, "The project's %s is %q, but %v. Override it with --%s.", key, text, err, key)
			}
		}
	}
	return nil
}

func (in *input) keepLargest(ctx context.Context) error {
	part, err := in.LargestComponent(ctx, struct{}{})
	if err != nil {
		return err
	}
	in.Session = &job.Session{Network: part.Network(), Clock: time.Now}
	for i := range in.scores {
		in.scores[i].Values = graph.Gather(in.scores[i].Values, part.Origin)
	}
	in.note("Largest component: %d nodes, %d edges.", in.Network.Nodes(), in.Network.Edges())
	return nil
}

func (in *input) noteSettings(s job.Settings) {
	in.note("Simulated with --lambda %v --mu %v --direction %s --weights=%t --runs %d --seed %d", s.Lambda, s.Mu, s.Direction, s.Weights, s.Runs, s.Seed)
}
