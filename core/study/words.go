package study

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// count writes "1 node" or "1,133 nodes".
func count(n int, noun string) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if n == 1 {
		return digits + " " + noun
	}
	return digits + " " + noun + "s"
}

// list writes "a", "a and b" or "a, b and c".
func list(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// percent writes 0.07 as "7%".
func percent(share float64) string { return fmt.Sprintf("%.6g%%", 100*share) }

// withMargin writes "0.912 ± 0.004". The margin is rounded up, so that it never claims too much.
func withMargin(value, margin float64) string {
	text := strings.Replace(fmt.Sprintf("%.3f", value), "-", "−", 1)
	if math.IsNaN(margin) {
		return text
	}
	return fmt.Sprintf("%s ± %.3f", text, math.Ceil(margin*1000)/1000)
}
