package main

import (
	"regexp"
	"strings"
)

// alwaysFirst matches the functions that are sent first without being listed.
var alwaysFirst = regexp.MustCompile(strings.Join([]string{
	// The runtime, its assembly and what it imports: parts of it cannot stall.
	`^(runtime|internal/runtime/[\w/]+|internal/(abi|bytealg|chacha8rand|cpu|strconv|stringslite)|math/bits)\.`,
	`^[^.]*$`,
	`^(runtime/debug\.SetTraceback|sync\.event|time\.now)$`, // which the runtime defines, under these names
	// Chance decides which of these run, so a recording would miss some.
	`^(internal/sync|sync|sync/atomic|syscall/js)\.`,         // by how goroutines take turns
	`^slices\.\w+Ordered$`,                                   // when a map's keys are sorted
	`^(unique|weak)\.|/ebiten/v2/internal/(atlas|packing)\.`, // when the collector frees something
	// Every start runs these.
	`\.init(\.\d+)?$|^main\.`,
	// With these whole, the menu answers any input, and most changes to it leave the list good.
	`^example\.com/recreo/(internal/app|internal/kit/(geom|input|lang|paint|sound|ui)|scenes|scenes/menu)\.`,
}, "|"))

var (
	typeArguments = regexp.MustCompile(`\[.*\]`)
	closureNumber = regexp.MustCompile(`(\.func|\.gowrap|\.deferwrap|-range)[\d.]*\d`)
)

// startLine returns the line of the list that stands for a function, or "" if it
// needs none. A line has no type arguments and no numbers of closures, which
// change with edits elsewhere.
func startLine(name string) string {
	line := closureNumber.ReplaceAllString(typeArguments.ReplaceAllString(name, ""), "$1")
	// A map always hashes its keys, but may compare them only when two hashes collide.
	// So a type's two functions share a line.
	line = strings.Replace(line, "type:.hash.", "type:.eq.", 1)
	if alwaysFirst.MatchString(line) {
		return ""
	}
	return line
}

// neededAtStart returns a test of a function's name against a list.
func neededAtStart(list string) func(name string) bool {
	listed := map[string]bool{"": true}
	for line := range strings.Lines(list) {
		listed[strings.TrimSpace(line)] = true
	}
	return func(name string) bool { return listed[startLine(name)] }
}
