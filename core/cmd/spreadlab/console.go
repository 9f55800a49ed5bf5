package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"spreadlab/core/shard"
)

// console is standard error: progress, notes and failures.
type console struct {
	quiet bool

	mu  sync.Mutex
	out io.Writer
	// On a terminal progress rewrites one line. In a log it adds a line, and less often.
	terminal bool
	width    int
	last     time.Time
}

func newConsole(out io.Writer) *console {
	return &console{out: out, terminal: isTerminal(out), last: time.Now()}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// stage returns a context whose progress shows under the given name.
func (c *console) stage(ctx context.Context, doing string) context.Context {
	return shard.WithProgress(ctx, func(done float64) {
		c.mu.Lock()
		defer c.mu.Unlock()
		waited := time.Since(c.last)
		if c.quiet || waited < 100*time.Millisecond || !c.terminal && waited < 2*time.Second {
			return
		}
		c.last = time.Now()
		c.erase()
		if line := fmt.Sprintf("%s: %d%%", doing, int(100*done)); c.terminal {
			c.width, _ = fmt.Fprint(c.out, line)
		} else {
			fmt.Fprintln(c.out, line)
		}
	})
}

func (c *console) erase() {
	if c.width > 0 {
		fmt.Fprintf(c.out, "\r%*s\r", c.width, "")
		c.width = 0
	}
}

// clear takes the progress line away.
func (c *console) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
}

func (c *console) note(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.quiet {
		c.erase()
		fmt.Fprintln(c.out, printable(fmt.Sprintf(format, args...)))
	}
}

// fail has the last word, even if interrupted work is still running.
func (c *console) fail(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	fmt.Fprintln(c.out, "spreadlab:", printable(message))
	c.out = io.Discard
}

// printable keeps a name from a file from sending codes to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
