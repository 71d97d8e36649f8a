package fetch

import (
	_ "embed" // the list of files
	"slices"
	"strings"
)

//go:embed recent.tsv
var recentTable string

// RecentFile is one message of the set named recent: real mail of 2019-26.
type RecentFile struct {
	Source, Path string // it lies at Data.Dir/Source/Path
	Spam         bool
	Test         bool // nothing may be trained on it
}

// RecentFiles lists that set, with its labels and its fixed split.
func RecentFiles() (files []RecentFile) {
	_, rows, _ := strings.Cut(recentTable, "\n")
	for row := range strings.Lines(rows) {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		files = append(files, RecentFile{fields[0], fields[1], fields[2] == "spam", fields[3] == "test"})
	}
	return files
}

// recentSets returns the sources of those files, each with its own as its patterns.
func recentSets() []dataSet {
	sets := slices.Clone(recentSources)
	for _, file := range RecentFiles() {
		set := &sets[slices.IndexFunc(sets, func(s dataSet) bool { return s.name == file.Source })]
		set.patterns = append(set.patterns, file.Path)
	}
	return sets
}

var recentSources = []dataSet{
	{
		name:   "newsletters",
		origin: gitCommit{"https://github.com/digster/newsletters", "bbde1407b56b05f2c70e47a63d3ee4bde869de76"},
		sha256: "195e5056ffffbd9df98a980751b826f81afcdc73d29cce5ff87f48c5a4032e20",
	},
	{
		name:   "driverdev-devel",
		origin: listArchive("https://github.com/linux-mailinglist-archives/driverdev-devel.linuxdriverproject.org.0"),
		sha256: "47affd7311156b64857b9720a9458fa29967e3eb0199f0c4d82fd0976e7f196e",
	},
	{
		name:   "linux-nvdimm",
		origin: listArchive("https://github.com/linux-mailinglist-archives/linux-nvdimm.lists.01.org.0"),
		sha256: "d3de055c38965b8ddac8a72e731d33427280051a1992954932e25fb151341cd3",
	},
	{
		name:   "linux-erofs",
		origin: listArchive("https://github.com/linux-mailinglist-archives/linux-erofs.lists.ozlabs.org.0"),
		sha256: "b01e8140ce934647c73e6efe34b15bcdc9c7b0cec7aff24b71c11e2314071c94",
	},
	{
		name:   "blinux-list",
		origin: listArchive("https://github.com/linux-mailinglist-archives/blinux-list.redhat.com.0"),
		sha256: "5eb680ad069dde4a07db2cdebdee9aac2cc8eb48dfce99e5a00eb6e1156f03da",
	},
	{
		name:   "carriers",
		origin: gitCommit{"https://github.com/networktocode/circuit-maintenance-parser", "99d5ade5adc4ac4439c034c708a9b1054fdcd2ec"},
		sha256: "be94ffb10e3d9fba100e295a6c73c6ba2d12f4c57bb1af779db7c13129eafe1f",
	},
	{
		name:   "pension",
		origin: gitCommit{"https://github.com/donnagal/email-gallery", "842707ebd421236ce5675ecf6f6216bd4c88eded"},
		sha256: "b65262e4a976e8cb0ee2ddaeeb1e9c01980d4bd0dc9edf961755b9ce3a3dc5bf",
	},
	{
		name:   "scale",
		origin: gitCommit{"https://github.com/scale-computing-marketing/email-library", "f3cc7d6de906f68f1326b7901233f6ef85f18296"},
		sha256: "778d276d6f5452a410d391d5426293a64d9c94392f7014c7da1b7605ef9e1d0e",
	},
	{
		name:   "policyengine",
		origin: gitCommit{"https://github.com/PolicyEngine/newsletters", "244575eca7e6bbd4f2e2275c9dd9cc5bdb1f6211"},
		sha256: "20ccb3cb0b7a6663437d42ec9d00add987cc2790abd7e898f508f4122a34d1cc",
	},
	{
		name:   "phillybike",
		origin: gitCommit{"https://github.com/PhillyBikeAction/newsletter-archive", "0faf8d9a0a30261f3f402c53972d7dc5938399c6"},
		sha256: "02ac1a935367ee52da3ba192eaed5e1016bb70a445042b83abd7eede646e1e79",
	},
	{
		name:   "prestashop",
		origin: gitCommit{"https://github.com/renlikang/prestashop", "3c521b26e72ca506a843a3333c8f8d7466286c73"},
		sha256: "28e28a0d6f6f61fae5cce75afc8d377da805a97bba92c709b865a234604d9b8f",
	},
	{
		name:   "bitwarden",
		origin: gitCommit{"https://github.com/bitwarden/server", "ac309aa19ed351406a56032d5f26a7a9a99f4abd"},
		sha256: "4817faaad51bb494618f9e5212272ca2e65d89457707cf6e183c499120f98abe",
	},
	{
		name:   "vaultwarden",
		origin: gitCommit{"https://github.com/dani-garcia/vaultwarden", "46d71107f5094460dd5ecbe1dbac6e6c71e5189a"},
		sha256: "c9a0d602a23717f678d425bcbd44c28e49841bbc731510536a36ef087c87006d",
	},
	{
		name:   "phpbb",
		origin: gitCommit{"https://github.com/phpbb/phpbb", "7ca0ec3cca427ae3c2c4c2d5715339bcba302822"},
		sha256: "05d52c7563423555e5250943012ec0047b1c577af1fdff4a9138fd0fffe35942",
	},
}
