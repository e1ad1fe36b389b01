// Package skills holds the skills that ngn installs into Hermes.
package skills

import "embed"

// Files has a NAME/SKILL.md for each skill. Hermes loads a skill by its folder's name and lists it
// by the name in its frontmatter, so the two are equal.
//
//go:embed */SKILL.md
var Files embed.FS
