package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/recreo/web/internal/wasm"
)

// readModules returns the build as the one module or the two that the page is to carry.
func readModules(o options) ([][]byte, error) {
	file, err := os.ReadFile(o.wasm)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(file, []byte("\x00asm")) {
		return nil, fmt.Errorf("%s is not WebAssembly: build it with GOOS=js GOARCH=wasm", o.wasm)
	}
	module, err := wasm.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", o.wasm, err)
	}
	switch {
	case o.trace != "":
		return traced(module, o.trace)
	case o.start != "":
		return split(module, o.start)
	default:
		return [][]byte{module.Bytes()}, nil
	}
}

func traced(module *wasm.Module, linesPath string) ([][]byte, error) {
	names, err := module.Names()
	if err == nil {
		module, err = module.Traced()
	}
	if err != nil {
		return nil, fmt.Errorf("tracing the WebAssembly: %w", err)
	}
	var lines []byte
	for _, name := range names {
		lines = append(lines, startLine(name)+"\n"...)
	}
	return [][]byte{module.Bytes()}, write(linesPath, lines)
}

func split(module *wasm.Module, listPath string) ([][]byte, error) {
	list, err := os.ReadFile(listPath)
	if err != nil {
		return nil, err
	}
	files, err := sounds()
	if err != nil {
		return nil, err
	}
	first, whole, err := module.Split(neededAtStart(string(list)), files...)
	if err != nil {
		return nil, fmt.Errorf("splitting the WebAssembly: %w", err)
	}
	return [][]byte{first, whole}, nil
}

// sounds returns the sound effects, which the menu can do without until it is pressed.
func sounds() (files []wasm.Embedded, err error) {
	paths, err := filepath.Glob("assets/sounds/*.wav")
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, errors.New("assets/sounds has no sounds: run pack from the project's folder")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, wasm.Embedded{Data: data, Reader: "example.com/recreo/assets.Sound.Samples"})
	}
	return files, nil
}
