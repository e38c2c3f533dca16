package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"example.com/recreo/internal/sokoban/catalogue"
	"example.com/recreo/internal/sokoban/levelserver"
)

type sokobanServeCmd struct {
	Dir            string `arg:"" help:"Folder of level files."`
	Addr           string `default:"127.0.0.1:8080" help:"Address to listen on. Port 0 picks a free one."`
	WriteCatalogue bool   `help:"Write catalogue.json and index.html into the folder, for a static host, and exit."`
}

func (sokobanServeCmd) Help() string {
	return `Gives out a page at /, a catalogue at /catalogue.json, and each file that holds a playable level. Ctrl+C stops it.

Examples:

	recreo sokoban serve my-levels
	recreo sokoban serve my-levels --addr :8080
	recreo sokoban serve my-levels --write-catalogue`
}

type servedFolder struct {
	URL         string `json:"url,omitempty"`
	File        string `json:"file,omitempty"`
	Collections int    `json:"collections"`
}

func (c sokobanServeCmd) Run(ctx context.Context, inv *invocation) error {
	folder, err := levelserver.Open(c.Dir, func(name string, why error) {
		fmt.Fprintf(inv.Err, "recreo: leaving out %s: %v\n", printable(filepath.Join(c.Dir, name)), why)
	})
	if err != nil {
		return err
	}
	if err := folder.SetEncoding(string(inv.encoding)); err != nil {
		return err
	}
	list, err := folder.Catalogue()
	if err != nil {
		return err
	}
	served := servedFolder{Collections: len(list.Collections)}
	if c.WriteCatalogue {
		if err := folder.Publish(list); err != nil {
			return err
		}
		served.File = filepath.Join(c.Dir, catalogue.FileName)
		return served.print(inv, "Wrote "+served.File)
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	served.URL = "http://" + listener.Addr().String() + "/"
	if err := served.print(inv, "Serving "+served.URL); err != nil {
		return err
	}
	return serveUntilStopped(ctx, listener, folder)
}

func (s servedFolder) print(inv *invocation, message string) error {
	if inv.json {
		return printJSON(inv, s)
	}
	_, err := fmt.Fprintf(inv.Out, "%s (collections: %d)\n", message, s.Collections)
	return err
}

func serveUntilStopped(ctx context.Context, listener net.Listener, handler http.Handler) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	server := &http.Server{Handler: handler, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Minute, IdleTimeout: time.Minute}
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
