GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
ACTIONLINT    := github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

BIN        := $(CURDIR)/.cache/bin
GENERATED  := $$(find web -name '*_gen.go' | sort)
WASM       := GOOS=js GOARCH=wasm
IN_BROWSER := ./wasm/... ./web/... ./models/... ./tools/internal/bench/probe
DATA_FLAG  := $(if $(DATA),-data "$(DATA)")

# Vugu's generator runs gofmt.
export PATH := $(shell go env GOROOT)/bin:$(PATH)

# The linter's cache names files by their full paths, so another checkout's would mislead it.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.cache/lint

.PHONY: run site dist generate quick test test-page lint test-data models bench clean

# Build the site and serve it on 127.0.0.1:8080.
run: site
	go run ./tools serve dist

# Write the deployable site to dist/. SOURCE may give the URL of your repository, for its footer.
site: generate
	go run ./tools/internal/mksite -o dist -source "$(SOURCE)"

# Pack the site for any static server.
dist: site
	tar -czf bayeslab-site.tar.gz -C dist .

# Turn the .vugu templates into Go.
generate:
	go generate ./web/...
	gofmt -w web

# For everyday work: vet everything, and test all but tools/, which trains models and starts browsers.
quick: generate
	go vet -tags data ./...
	$(WASM) go vet $(IN_BROWSER)
	go test ./models/... ./web/... ./wasm/...

# Run the browser tests, or those whose names match ONLY.
test-page: generate
	go test -count 1 -timeout 30m ./tools/internal/e2e -run '$(ONLY)'

# Lint, then run every test that needs no data set from git.
test: lint
	.ci/needs chromium firefox npm
	go test -timeout 30m ./...

lint:
	GOBIN="$(BIN)" go install $(GOLANGCI_LINT)
	GOBIN="$(BIN)" go install $(ACTIONLINT)
	@before=$$(cksum $(GENERATED)) && $(MAKE) -s generate && test "$$before" = "$$(cksum $(GENERATED))" \
		|| { echo "the generated files under web/ were out of date; commit the new ones"; exit 1; }
	go vet -tags data ./...
	$(WASM) go vet $(IN_BROWSER)
	"$(BIN)/golangci-lint" run --build-tags data ./...
	$(WASM) "$(BIN)/golangci-lint" run $(IN_BROWSER)
	"$(BIN)/actionlint" .github/workflows/*.yml

# Check the accuracy targets too. DATA is a folder of the data sets in docs/data.md.
test-data:
	$(if $(DATA),,$(error set DATA to the folder that holds the data sets))
	.ci/needs chromium firefox npm bogofilter words
	BAYESLAB_DATA="$(abspath $(DATA))" go test -timeout 60m -tags data ./...

# Fetch the pinned data, or take it from DATA, and rebuild every blob.
models:
	.ci/needs npm
	go run ./tools models $(DATA_FLAG)

# Time Bayeslab beside its peers. ONNX may name a copy of the peer's mnist.onnx; ONLY picks groups.
bench: site
	go build -o "$(BIN)/tools" ./tools
	go run ./tools/internal/bench -tools "$(BIN)/tools" $(if $(ONNX),-onnx "$(ONNX)") $(ONLY)

clean:
	rm -rf dist .cache bayeslab-site.tar.gz
