package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ngn/internal/fault"
	"ngn/internal/install"
)

// installer is one run of install or uninstall.
type installer struct {
	*app
	undo                 bool
	dryRun, yes, service bool
	only                 []string
	answers              *bufio.Reader
}

// partResult is what became of one part.
type partResult struct {
	Name    string   `json:"name"`
	Steps   []string `json:"steps"`
	Notes   []string `json:"notes"`
	Applied bool     `json:"applied"`

	title string
	plan  install.Plan
}

func (a *app) installCommands() []*cobra.Command {
	in, out := &installer{app: a}, &installer{app: a, undo: true}
	add := in.command("install", "Install the plugin and skills in Hermes, and offer the recommended settings",
		"  ngn install --dry-run\n  ngn install\n  ngn install --yes --only plugin\n  ngn install --service")
	add.Flags().BoolVar(&in.service, "service", false, "also write a systemd user unit or a launchd agent")
	return []*cobra.Command{add, out.command("uninstall", "Undo what install did, keeping the archive and the ledger",
		"  ngn uninstall\n  ngn uninstall --only older,token")}
}

func (i *installer) command(name, short, example string) *cobra.Command {
	long := short + ".\n\nIt shows what it will change in each part, and asks first. The parts are:\n"
	var names []cobra.Completion
	for _, part := range install.Parts() {
		long += fmt.Sprintf("\n  %-8s %s", part.Name, part.Title)
		names = append(names, cobra.CompletionWithDesc(part.Name, part.Title))
	}
	command := &cobra.Command{Use: name, Short: short, Long: long, Example: example, Args: cobra.NoArgs, RunE: i.run(i.do)}
	flags := command.Flags()
	flags.BoolVar(&i.dryRun, "dry-run", false, "show the changes and make none")
	flags.BoolVarP(&i.yes, "yes", "y", false, "make every change shown, without asking")
	flags.StringSliceVar(&i.only, "only", nil, "take only these parts")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("only", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
	return command
}

// do plans every part before it changes anything, so that one bad file leaves all as it was.
func (i *installer) do(ctx context.Context, _ []string) error {
	results, err := i.plan()
	if err != nil {
		return err
	}
	shown := io.Writer(os.Stdout)
	if i.json {
		shown = os.Stderr
	}
	for _, result := range results {
		if len(result.Steps)+len(result.Notes) > 0 {
			result.write(shown)
			err = i.offer(ctx, result)
			fmt.Fprintln(shown)
		}
		if err != nil && slices.ContainsFunc(results, (*partResult).applied) {
			return partial{err}
		}
		if err != nil {
			return err
		}
	}
	return i.print(map[string]any{"parts": results}, func(w io.Writer) { fmt.Fprintln(w, i.closingWords(results)) })
}

func (i *installer) plan() ([]*partResult, error) {
	parts := install.Parts()
	for _, name := range i.only {
		if !slices.ContainsFunc(parts, func(part install.Part) bool { return part.Name == name }) {
			return nil, fault.New(fault.Invalid, "--only: %q is not a part; `ngn install --help` lists them", name)
		}
	}
	if i.undo {
		slices.Reverse(parts)
	}
	results := []*partResult{}
	for _, part := range parts {
		chosen := slices.Contains(i.only, part.Name) || len(i.only) == 0 && (i.undo || part.Name != "service")
		if !chosen && (!i.service || part.Name != "service") {
			continue
		}
		planner := part.Install
		if i.undo {
			planner = part.Uninstall
		}
		plan, err := planner(i.allInstallOptions())
		if err != nil {
			return nil, err
		}
		results = append(results, &partResult{
			Name: part.Name, Steps: append([]string{}, plan.Steps...), Notes: append([]string{}, plan.Notes...), title: part.Title, plan: plan,
		})
	}
	return results, nil
}

func (r *partResult) applied() bool { return r.Applied }

func (r *partResult) write(w io.Writer) {
	fmt.Fprintln(w, paint(bold, r.title))
	for _, step := range r.Steps {
		fmt.Fprintf(w, "  - %s\n", plainText(step))
	}
	for _, note := range r.Notes {
		fmt.Fprintf(w, "  %s\n", plainText(note))
	}
}

func (i *installer) offer(ctx context.Context, result *partResult) error {
	if i.dryRun || len(result.Steps) == 0 {
		return nil
	}
	if !i.yes {
		if agreed, err := i.ask(ctx); err != nil || !agreed {
			return err
		}
	}
	if err := i.cfg.EnsureHome(); err != nil {
		return err
	}
	err := result.plan.Apply()
	result.Applied = err == nil
	return err
}

// ask reads in the background, because Ctrl-C only cancels the context.
func (i *installer) ask(ctx context.Context) (bool, error) {
	if i.answers == nil {
		i.answers = bufio.NewReader(os.Stdin)
	}
	fmt.Fprint(os.Stderr, "Go ahead? [y/N] ")
	answer := make(chan string, 1)
	go func() {
		line, _ := i.answers.ReadString('\n')
		answer <- line
	}()
	select {
	case <-ctx.Done():
		return false, errors.New("interrupted, and this part was left as it is")
	case line := <-answer:
		if line == "" {
			return false, fault.New(fault.Invalid, "nobody answered, so this part was left as it is. Use a terminal, or add --yes")
		}
		return slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(line))), nil
	}
}

func (i *installer) closingWords(results []*partResult) string {
	changed := slices.ContainsFunc(results, (*partResult).applied)
	switch {
	case changed && i.undo:
		return fmt.Sprintf("Done. Restart Hermes's gateway if it is running. The ledger in %s and the archive in %s are kept.", i.cfg.Home, i.cfg.Archive.Dir)
	case changed:
		return "Done. Restart Hermes's gateway if it is running, start `ngn up`, and check with `ngn doctor`."
	case slices.ContainsFunc(results, func(r *partResult) bool { return len(r.Steps) > 0 }):
		return "Nothing was changed."
	default:
		return "Nothing to do."
	}
}

// allInstallOptions adds what the parts beyond the plugin need.
func (a *app) allInstallOptions() install.Options {
	cfg, o := a.cfg, a.installOptions()
	o.UserHome, _ = os.UserHomeDir() // Without one, nothing is found there.
	o.HermesEnv, o.WriteTokens = cfg.Hermes.Env, []string{cfg.Jira.Token, cfg.Confluence.Token}
	o.Service = install.Service{
		OS:   runtime.GOOS,
		Name: strings.TrimSuffix("ngn-"+cfg.Hermes.Profile, "-default"),
		// Naming the profile keeps `hermes profile use` from moving the service to another.
		Command:    []string{ownPath(), "up", "--profile", cfg.Hermes.Profile},
		Env:        map[string]string{"NGN_HOME": cfg.Home, "HERMES_HOME": cfg.Hermes.Home, "PATH": os.Getenv("PATH")},
		ConfigHome: os.Getenv("XDG_CONFIG_HOME"),
	}
	return o
}

// ownPath prefers the path that ngn was started by, which may be a symlink that outlives upgrades.
func ownPath() string {
	resolved, _ := os.Executable()
	started, err := exec.LookPath(os.Args[0])
	if err != nil {
		return resolved
	}
	absolute, _ := filepath.Abs(started)
	return cmp.Or(absolute, resolved)
}
