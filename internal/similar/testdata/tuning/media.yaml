# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# A video-streaming and news company that runs mostly on Google Cloud, with GitLab.
work:
  - task: "Investigate live channel stalls during the Saturday football match"
    ticket: "INC-2041"
    repos: ["edge-config", "live-packager"]
    outcomes:
      - "Media CDN was holding live HLS media playlists for 60 seconds while segments are 4 seconds long. Players reached the end of a stale playlist and waited."
      - "A route added for VOD on Thursday matched every .m3u8 path and had a higher priority than the live route."
      - "Narrowed the match to /vod/ and set a 2 second TTL on live playlists. Rebuffer ratio fell from 9% to 0.4%."
      - "Left: a pipeline check that asserts the TTL for one sample path per route."
    decisions:
      - "Kept a short TTL instead of bypassing the cache, because the packager cannot serve match-day traffic directly."
    reworded: "back to the stalling on saturday's live football stream, we still owe the ttl check"
    symptom: "Viewers got a spinner about once a minute during the game while on-demand was fine. The edge seemed to be handing out old playlists."

  - task: "Make kiln transcode jobs survive Spot VM preemption"
    ticket: "VID-812"
    repos: ["kiln"]
    outcomes:
      - "Feature-length encodes ran as a single ffmpeg process and restarted from zero on preemption; 18% of compute hours were thrown away."
      - "Sources are now split into five-minute chunks, each uploaded to GCS when done. A SIGTERM handler requeues only the chunk in progress."
      - "Enabled for H.264. HEVC still has a visible seam at chunk boundaries."
    decisions:
      - "Stayed on Spot, since on-demand would cost about three times as much."
    reworded: "Can we continue making kiln tolerate spot preemptions? HEVC was the part that wasn't finished."
    symptom: "long films start encoding all over again whenever google takes the machine back"

  - task: "Find the cause of evening DRM licence failures in keyward"
    ticket: "INC-2057"
    repos: ["keyward", "tf-network"]
    outcomes:
      - "Calls to the Widevine licence vendor timed out between 20:00 and 22:00. Cloud NAT logged OUT_OF_RESOURCES drops at 64 ports per VM."
      - "keyward opened a new TLS connection for each request. Turned on keep-alive, enabled dynamic port allocation and added two NAT addresses."
      - "No drops over three evenings. The vendor has allowlisted both new addresses."
    decisions:
      - "Fixed connection reuse as well as the port limit, because more ports alone would only postpone the problem."
    reworded: "keyward license requests failing at night, pick that up again"
    symptom: "Protected titles won't start for some people in prime time. Outbound calls to the Widevine vendor die with `dial tcp 203.0.113.20:443: i/o timeout` but they say they're healthy."

  - task: "Stop klaxon sending duplicate breaking-news push notifications"
    ticket: "NEWS-433"
    repos: ["klaxon"]
    outcomes:
      - "Fan-out to FCM took longer than the 30 second Pub/Sub ack deadline, so the message was redelivered to another worker."
      - "Added lease extension and an idempotency key per alert and audience shard. A replay to two million test tokens sent each exactly once."
    decisions:
      - "Deduplicate in the worker; exactly-once delivery would not cover an editor pressing send twice."
    reworded: "Where did we land on deduplicating the pushes from klaxon?"
    symptom: "readers complain their phone buzzed three times with the same headline"

  - task: "Upgrade the inkwell CMS database from Cloud SQL Postgres 12 to 16"
    ticket: "DATA-290"
    repos: ["inkwell", "tf-data"]
    outcomes:
      - "Rehearsed an in-place upgrade on a clone: 41 minutes of downtime, which the newsroom would not accept."
      - "Set up logical replication to a new 16 instance instead. Two revision tables needed primary keys first."
      - "Staging is cut over, with a 50 second write pause. Production is replicating and waits for a Sunday 03:00 window."
      - "Sequences must be advanced by hand at cutover, and schema changes are frozen until then because they do not replicate. The steps are in the runbook."
    decisions:
      - "Logical replication over in-place, because editors publish around the clock."
      - "Keep the old instance for seven days as a way back."
    reworded: "let's do the prod cutover for inkwell pg16"
    symptom: "We're paying extended support fees because the editors' publishing database is on an end-of-life major version. I need it off that without locking the newsroom out."

  - task: "Upgrade the production GKE clusters from 1.30 to 1.31"
    ticket: "PLAT-1502"
    repos: ["tf-gke", "k8s-manifests"]
    outcomes:
      - "Control planes are done in both regions, and all node pools in europe-west1."
      - "Drains in us-east4 hung on three single-replica deployments whose PodDisruptionBudgets had minAvailable 1. Gave them a second replica."
      - "The live pool in us-east4 is still on 1.30 until the tennis coverage ends."
    decisions:
      - "Blue-green for the live pool and surge for the rest, as live needs a quick rollback."
    reworded: "Tennis is over, so I want to finish the kubernetes 1.31 rollout in prod."
    symptom: "one us-east4 node pool is still a minor version behind its control plane"

  - task: "Cut BigQuery spend from the audience dashboards"
    ticket: "FIN-118"
    repos: ["audience-dbt"]
    outcomes:
      - "Newsroom wall screens refreshed a Looker Studio report every minute, each time scanning the whole 14 TB pageviews table."
      - "Partitioned the table by day, required a partition filter and pointed the report at a materialized view. Daily cost went from about $1,900 to $110."
    decisions:
      - "Stayed with on-demand pricing; what remains does not justify a slot reservation."
    reworded: "more on the bq cost of those audience reports, did the savings hold"
    symptom: "Finance wants to know why the most-read charts on the newsroom TVs were costing nearly two grand a day."

  - task: "Add lifecycle rules to the mezzanine video bucket"
    repos: ["tf-storage"]
    outcomes:
      - "3.1 PB of masters sat in Standard, and 92% had not been read in a year."
      - "Objects now move to Coldline at 90 days and Archive at 365. Expected saving is about $48k a month."
    decisions:
      - "Explicit rules over Autoclass, because the access pattern is predictable."
      - "Excluded the catalogue due for re-encoding, to avoid retrieval fees."
    reworded: "I'm back on the storage tiering for the mezzanine bucket. We set it up to move old stuff to coldline and then archive. Can you check the transitions actually happened?"
    symptom: "we keep petabytes of original master files nobody ever opens, at full price"

  - task: "Replace service account JSON keys in GitLab CI with Workload Identity Federation"
    ticket: "SEC-674"
    repos: ["ci-templates", "tf-iam"]
    outcomes:
      - "Created a pool and OIDC provider that trust gitlab.example.com, with conditions on project path and protected ref."
      - "The shared deploy template now uses id_tokens. 47 of 58 projects have moved and their keys are disabled."
      - "The other 11 have hand-written deploy jobs and need individual merge requests."
    decisions:
      - "One service account per team and environment, so a feature branch cannot get production rights."
      - "Disable keys for two weeks before deleting them."
    reworded: "I'd like to move the remaining gitlab projects over to WIF. Which ones were still on key files?"
    symptom: "auditors don't like that our pipelines log in to GCP with long-lived credentials kept in variables"

  - task: "Fix GitLab runners running out of disk"
    repos: ["runner-fleet"]
    outcomes:
      - "Docker layers and orphaned volumes filled the boot disks. Added an hourly prune."
    reworded: "runner disks filling up, same thing we looked at last week"
    symptom: "Random CI jobs die with `failed to register layer: write /usr/lib/libLLVM.so: no space left on device` and pass on retry."

  - task: "Work out why tollgate is dropping subscriber sessions"
    ticket: "INC-2063"
    repos: ["tollgate", "tf-data"]
    outcomes:
      - "Sessions shared a Memorystore Redis instance with anonymous article-meter counters, which had no expiry."
      - "Memory reached the limit and allkeys-lru evicted sessions at about 3,000 a minute."
      - "Moved the counters to their own instance with a 31 day TTL and added an alert on evictions."
    decisions:
      - "Separate instances rather than a larger one, so anonymous traffic can never displace a paying user."
    reworded: "Following up on the tollgate session loss and the redis evictions behind it."
    symptom: "paying readers keep getting signed out and hitting the paywall mid article"

  - task: "Mitigate credential stuffing against the gatehouse login endpoint"
    ticket: "SEC-701"
    repos: ["edge-config", "gatehouse"]
    outcomes:
      - "About 40 million attempts came from residential proxies over two days, and 2,300 succeeded. Those accounts were forced to reset."
      - "Added a Cloud Armor rate-based ban keyed on TLS fingerprint and a reCAPTCHA score check on web sign-in."
      - "The rule for TV clients is still in preview, as they cannot show a challenge."
    decisions:
      - "No per-IP limit: mobile carriers put thousands of real users behind one address."
    reworded: "can we take the credential stuffing rule for TVs out of preview now"
    symptom: "bots trying stolen paswords on customer accounts"

  - task: "Reduce metric cardinality in Managed Prometheus"
    ticket: "OBS-221"
    repos: ["observability", "playback-api"]
    outcomes:
      - "playback-api had added asset_id and device_model labels to its latency histogram, creating 11 million series."
      - "Dropped asset_id and folded device_model into eight families. Ingested samples are down 71%."
    decisions:
      - "Per-title analysis belongs in the warehouse, not in metric labels."
    reworded: "prometheus cardinalty cleanup, round two"
    symptom: "number of time series exploded after someone started tagging latency per title and per device"

  - task: "Bring down the Cloud Logging bill"
    repos: ["tf-org", "observability"]
    outcomes:
      - "Successful segment requests and health checks made up 83% of 190 TB ingested a month."
      - "Added exclusion filters that keep 1% of 2xx entries and every error. A full copy goes to GCS for 30 days."
    decisions:
      - "Left audit logs untouched because compliance needs all of them."
    reworded: "I want to see if there's anything else we can exclude to make cloud logging cheaper."
    symptom: "why do we pay to ingest a line for every 200 OK on every video chunk"

  - task: "Split the monolithic Terraform state"
    ticket: "PLAT-1466"
    repos: ["tf-core", "tf-network", "tf-data"]
    outcomes:
      - "tf-core held 4,800 resources; a plan took 26 minutes and held the lock throughout."
      - "Moved networking and databases to their own root modules using removed and import blocks. Nothing was recreated, and both plan in under two minutes."
      - "Pub/Sub and the per-team projects are still in the old state."
    decisions:
      - "Split by owner and rate of change."
      - "Look values up with data sources instead of remote state, to keep the roots independent."
    reworded: "Let's carry on breaking tf-core into smaller states. I think pubsub was next."
    symptom: "a one line infra change takes half an hour to plan and everyone else queues behind the lock"

  - task: "Load test the tally results service ahead of election night"
    ticket: "NEWS-470"
    repos: ["tally", "loadtests"]
    outcomes:
      - "Ran distributed k6 against staging, aiming at 250k requests a second."
      - "It failed at 90k: the map widget added a timestamp query parameter, so every request missed the cache."
      - "With the parameter removed from the cache key it held 270k at a p99 of 140 ms."
      - "Wrote a pre-scaling schedule. The static fallback page has not been rehearsed."
    decisions:
      - "Scale up by hand two hours before polls close, because the spike is faster than the autoscaler."
    reworded: "need to rerun k6 on tally before the election"
    symptom: "Will we survive polls closing?"

  - task: "Fix the failed certificate renewal for the partner API"
    repos: ["k8s-manifests"]
    outcomes:
      - "A blanket HTTPS redirect with client auth broke cert-manager's HTTP-01 challenge for partners.example.com. Switched the issuer to DNS-01; renewed with four days to spare."
    reworded: "check cert-manager is renewing the partner api cert properly now"
    symptom: "Syndication customers warned us that TLS on partners.example.com was about to expire. Isn't that supposed to be automatic?"

  - task: "Migrate public DNS zones from the on-prem BIND servers to Cloud DNS"
    ticket: "NET-305"
    repos: ["tf-dns"]
    outcomes:
      - "Imported 23 zones into Terraform and compared the answers for every record."
      - "Delegation is switched for 22. The main news zone is waiting for its old DS record to expire at the registrar."
      - "BIND can be shut down once that is done and its query log has been quiet for a week."
    decisions:
      - "Go unsigned briefly during the move instead of transferring the DNSSEC keys."
    reworded: "Last zone of the BIND to Cloud DNS move, ready to flip it?"
    symptom: "all our domains still depend on two ancient nameservers in the office basement and facilities wants the rack back"

  - task: "Diagnose slow article search on the clippings Elasticsearch cluster"
    ticket: "DATA-318"
    repos: ["clippings"]
    outcomes:
      - "Daily indices going back to 2011 had produced 9,400 tiny shards. Heap stayed above 90%, with long GC pauses."
      - "Reindexed into yearly indices behind an alias, 64 shards in all. p95 dropped from 6 s to 280 ms."
    decisions:
      - "No extra nodes; shard overhead was the problem, not data size."
    reworded: "elasticsearch shard consolidation for clippings - anything left?"
    symptom: "finding old stories takes forever"

  - task: "Fix the Bigtable hotspot in the resume-point service"
    ticket: "DATA-331"
    repos: ["resume-point"]
    outcomes:
      - "Row keys began with the title id, so a premiere sent nearly all writes to one tablet. Key Visualizer confirmed it."
      - "Created a table keyed by hashed profile id and then title, and turned on dual writes."
      - "Backfill is at 60%. Reads have not been switched."
    decisions:
      - "Re-keyed instead of salting, as every read is for a single profile anyway."
    reworded: "how far along is the backfill for the new bigtable row key"
    symptom: "Whenever a big new episode drops, Continue Watching forgets where people stopped. One storage node is pegged and the others are idle."

  - task: "Investigate Spanner transaction aborts in the entitlements service"
    repos: ["entitlements"]
    outcomes:
      - "Every pay-per-view purchase incremented one sold_count row for the event, so transactions fought over its lock."
      - "Removed the counter from the purchase transaction and compute it from a stale read. Aborts fell from 22% to under 0.1%."
    decisions:
      - "A total that is 15 seconds old is fine, because events have no sales cap."
    reworded: "Reopening the lock contention thing on entitlements spanner."
    symptom: "ppv checkouts fail in the rush just before the boxing starts: `ABORTED: Transaction was aborted. It was wounded by a higher priority transaction`"

  - task: "Set up just-in-time production access with Privileged Access Manager"
    ticket: "SEC-655"
    repos: ["tf-iam"]
    outcomes:
      - "Found 64 engineers with a permanent Editor role on production projects."
      - "Defined three grants that last at most four hours and need a justification. Platform and Playback have moved over; Newsroom Tools has not."
      - "Tested the break-glass account and documented it."
    decisions:
      - "On-call engineers need no approver, so nobody has to be woken at night to approve."
    reworded: "next team to onboard to PAM / temporary prod elevation"
    symptom: "Sixty-odd people can change anything in production at any time. I want them to ask for it when they need it and lose it a few hours later."

  - task: "Remove leftover access for the departed Olympics contractors"
    repos: []
    outcomes:
      - "Of 31 contractors, 12 still had GitLab membership and five had direct bucket grants. Revoked everything and sent Security the list."
    reworded: "did we get everyone in the olympics contractor offboarding?"
    symptom: "The agency devs we hired for the summer games left months ago and one of them says he can still clone our code."

  - task: "Add cleanup policies to Artifact Registry"
    repos: ["tf-storage"]
    outcomes:
      - "The Docker repositories held 58 TB, mostly per-commit branch builds."
      - "The policy deletes untagged images after 14 days and branch tags after 60, keeping releases and the latest 20 versions."
      - "Still in dry run: two CronJobs pin digests that it would delete."
    reworded: "Turn off dry-run on the artifact registry retention rules if it's safe now."
    symptom: "we've kept every container image from every commit for five years and it's nearly 60TB"

  - task: "Build per-merge-request review apps for frontpage"
    ticket: "DEVX-204"
    repos: ["frontpage", "ci-templates"]
    outcomes:
      - "Each merge request now deploys to a tagged Cloud Run revision behind IAP, with the link shown in GitLab."
      - "Environments stop on merge or after three idle days. Sign-in does not work in them yet because of the callback URL allowlist."
    decisions:
      - "Cloud Run instead of a namespace per branch, since it scales to zero."
      - "They read staging content, so embargoed stories cannot leak."
    reworded: "frontpage MR preview envs, want to get login working in them"
    symptom: "Designers want a link where they can see a homepage change before it merges, instead of fighting over the one staging site."

  - task: "Repair iOS and tvOS code signing on the macOS runners"
    ticket: "DEVX-219"
    repos: ["apple-apps", "runner-fleet"]
    outcomes:
      - "The distribution certificate had expired, and the login keychain also locked after each reboot."
      - "Reissued the certificate and profiles through fastlane match. Jobs now create a temporary keychain. Both apps reached TestFlight."
    decisions:
      - "A keychain per job, so runners keep no signing state."
    reworded: "mac runner signing fix, need to go over what we changed in fastlane"
    symptom: "can't get an iphone build to testflight, archive step ends with `errSecInternalComponent`"

  - task: "Stop thumbsmith pods being OOMKilled"
    repos: ["thumbsmith"]
    outcomes:
      - "100-megapixel agency TIFFs were fully decoded in memory, eight at once. Switched to libvips sequential access and capped concurrency at two; peak is now 600 MiB."
    reworded: "thumbsmith was running out of memory last week and we changed how it decodes. just saw `Reason: OOMKilled` on one pod, can we pick that up again"
    symptom: "img resizer dies on huge photos, exit 137"

  - task: "Track down subtitle drift on the 24-hour news channel"
    ticket: "VID-846"
    repos: ["captioner", "live-packager"]
    outcomes:
      - "captioner derived WebVTT cue times from a frame count at 30 fps, but the feed is 29.97. That adds 3.6 seconds of error an hour."
      - "It now takes X-TIMESTAMP-MAP from the stream's PTS and handles the 33-bit rollover."
      - "A 48 hour soak stayed within 80 ms. Removed the nightly restart that had hidden the bug."
    decisions:
      - "Use the source timestamps so that a future frame rate change cannot bring this back."
    reworded: "Can you pull up the caption sync work for the rolling news channel? I want to look at the soak results."
    symptom: "deaf viewers say the text gets further and further from what the presenter is saying as the day goes on"

  - task: "Investigate empty ad breaks from the splicer ad-insertion service"
    ticket: "INC-2078"
    repos: ["splicer"]
    outcomes:
      - "All sessions called the ad server at the instant of the SCTE-35 cue. It throttled us, and 34% of VAST requests passed the 1.5 s deadline."
      - "splicer now prefetches decisions with jitter over the preceding 45 seconds. Fill rate is back at 93%."
      - "Unscheduled breaks give no warning and are still affected."
    decisions:
      - "Fall back to house promos instead of slate."
      - "Did not raise the deadline, which would delay the manifest."
    reworded: "splicer fill rate / VAST timeouts, continue with the unscheduled breaks"
    symptom: "A third of the audience sees the 'we'll be right back' card instead of commercials, and sales is upset about the lost revenue."

  - task: "Debug BGP flaps on the Interconnect from the broadcast centre"
    ticket: "NET-322"
    repos: ["tf-network"]
    outcomes:
      - "The primary circuit had low receive light and CRC errors. The colocation provider replaced an optic."
      - "Failover took 60 seconds because BFD was off. Enabled it on both Cloud Router sessions; a test failover took five seconds."
    decisions:
      - "Stay active/passive, since the contribution encoders handle packet reordering badly."
    reworded: "Has the broadcast centre interconnect stayed stable since the optic swap and BFD?"
    symptom: "all the studio feeds into gcp cut out together for about a minute, several times a day"

  - task: "Resolve pod IP exhaustion in the europe-west1 apps cluster"
    ticket: "NET-298"
    repos: ["tf-gke", "tf-network"]
    outcomes:
      - "Each node reserved a /24 from a /17 secondary range, capping the cluster at 128 nodes although they average 19 pods."
      - "Added a second pod range and rebuilt the general pool with 32 pods per node. Added an alert at 80% range use."
    decisions:
      - "Took the new range from 100.64.0.0/10 because private address space is nearly all allocated."
    reworded: "the europe-west1 cluster ran out of pod adresses and we bolted on another CIDR. i want to carry on and do the other node pools the same way"
    symptom: "Autoscaler won't go past 128 nodes and everything new sits in Pending. Events say IP_SPACE_EXHAUSTED."

  - task: "Define SLOs and burn-rate alerts for playback start"
    ticket: "OBS-240"
    repos: ["observability"]
    outcomes:
      - "Agreed two objectives with the Playback team: 99.9% of starts succeed, and 95% show a first frame within two seconds, over 28 days."
      - "Added fast and slow burn alerts and retired 14 CPU and latency thresholds. In a backtest they caught all five real incidents last quarter."
      - "The error budget policy is drafted but not signed off."
    decisions:
      - "Measure from player beacons, since server metrics miss failures on the device."
    reworded: "Let's finish the error budget policy that goes with the video start SLO."
    symptom: "i want us paged on whether people can press play and get a picture, not on cpu thresholds"

  - task: "Get OpenTelemetry traces to span the article publish pipeline"
    repos: ["inkwell", "pressrun", "observability"]
    outcomes:
      - "Context was lost at each queue hop. Publishers now put traceparent in message attributes, and the pressrun renderer reads it."
      - "One trace in Cloud Trace covers save, render and purge. The feed builder is not instrumented yet."
    decisions:
      - "Sample every publish; there are only a few thousand a day."
    reworded: "otel context propagation for publishing, add the feed builder"
    symptom: "When an editor asks why a story took two minutes to appear, I can't follow it across services. I only get disconnected fragments."

  - task: "Migrate Airflow DAGs from Cloud Composer 1 to Composer 3"
    ticket: "DATA-276"
    repos: ["dags", "tf-data"]
    outcomes:
      - "Built the new environment and moved 112 of 130 DAGs, replacing contrib imports with provider packages."
      - "The 18 royalty-reporting DAGs rely on node affinity in KubernetesPodOperator and need rework."
    decisions:
      - "Move in batches with catchup off, so that studios do not get their reports twice."
    reworded: "Time to port the last DAGs to the new composer env."
    symptom: "our old batch scheduler is going out of support and the royalty jobs are the only thing still on it"

  - task: "Unstick the pulse Dataflow job that aggregates player beacons"
    ticket: "INC-2085"
    repos: ["pulse"]
    outcomes:
      - "One set-top box firmware sent beacons with a null session id. The parser threw, the bundle retried forever and the watermark stopped for five hours."
      - "Added a dead-letter output and updated the job in place. The backlog cleared in 40 minutes with nothing lost."
    decisions:
      - "Update instead of cancel, to preserve open windows."
    reworded: "pulse dataflow stuck watermark follow-up, what's ended up in the dead letter table"
    symptom: "The realtime concurrent viewers graph froze for hours even though players were still sending events."

  - task: "Respond to a payment provider API key committed to the ledgerline repo"
    ticket: "SEC-718"
    repos: ["ledgerline"]
    outcomes:
      - "A live key had been in a test fixture for nine days. Rotated it and stored the new one in Secret Manager."
      - "The provider's logs show no use from unknown addresses. Turned on secret push protection for the whole Subscriptions group."
    decisions:
      - "Did not rewrite history: the key is dead and a force push would break every open branch."
    reworded: "I need to write up the leaked ledgerline payments key. Remind me of the timeline?"
    symptom: "someone pushed real card processor credentials in a test file"

  - task: "Audit GCS buckets for public access"
    repos: ["tf-org", "tf-storage"]
    outcomes:
      - "Seventeen of 412 buckets granted allUsers read. Eleven are meant to be public; one of the others held press screeners of unaired episodes."
      - "Closed the six and enforced public access prevention across the organization, with a tag for exceptions."
      - "Data access logs were off, so earlier downloads cannot be ruled out."
    decisions:
      - "Screeners are now shared through expiring links."
    reworded: "go back over the world-readable buckets and the exception list"
    symptom: "A journalist opened an episode we haven't aired yet from a plain storage link, without logging in. What else is exposed like that?"

  - task: "Roll out image signing and Binary Authorization"
    ticket: "SEC-640"
    repos: ["ci-templates", "tf-gke"]
    outcomes:
      - "Builds on protected branches now create an attestation with a KMS key."
      - "Enforced in staging. Production is in dry run and shows nine violations, all third-party sidecars."
    decisions:
      - "Mirror and attest vendor images instead of exempting their registries."
    reworded: "binauthz: ready to enforce in prod?"
    symptom: "Right now anyone could run a container built on their laptop in production. The cluster should only accept what came out of our pipeline."

  - task: "Size the renewal of our Compute Engine committed use discounts"
    ticket: "FIN-140"
    repos: []
    outcomes:
      - "The current N2 commitments end next month. Twelve months of billing data show a steady floor of 5,200 vCPUs."
      - "Recommended covering 75% of that floor, which saves about $610k a year. The proposal is with Finance and nothing has been bought."
    decisions:
      - "Flexible commitments over resource-based, because we expect to change machine family."
      - "Left sports peaks out of the baseline."
    reworded: "Finance came back on the CUD proposal and wants a one-year option next to the three-year."
    symptom: "our vm pricing deal runs out next month, how much baseline usage should we lock in"

  - task: "Fix Argo CD applications that never stay in sync"
    repos: ["k8s-manifests"]
    outcomes:
      - "Charts set spec.replicas on deployments that have an HPA, so self-heal kept undoing scale-ups. Removed the field from 26 charts; all are Synced."
    reworded: "argo apps flapping OutOfSync, did we miss any charts"
    symptom: "Pods scale up under load, then seconds later something resets the count to the 3 that's in git."

  - task: "Set up self-hosted Renovate across the GitLab groups"
    repos: ["renovate-config"]
    outcomes:
      - "Runs as a nightly scheduled pipeline with a shared preset; 74 repos are onboarded."
      - "The first run opened 600 merge requests, so minor updates are now grouped and limited to five per repo."
    decisions:
      - "Automerge only patch releases that are at least seven days old."
    reworded: "I'd like to tune the renovate preset some more, teams say it's still noisy."
    symptom: "libraries go stale for years as nobody bumps them, want a bot opening the MRs"

  - task: "Create a Backstage template for new Go services"
    repos: ["dev-portal", "service-skeleton"]
    outcomes:
      - "The template creates the repo, pipeline, Helm chart and catalog entry. A trial service reached staging in 12 minutes."
      - "An optional database step is still to do."
    decisions:
      - "It opens a merge request for infrastructure instead of applying it, so Platform still reviews."
    reworded: "add the db option to the backstage go scaffolder"
    symptom: "bootstrapping a microservice takes a week"

  - task: "Run a disaster recovery drill for the subscriptions database"
    ticket: "DATA-344"
    repos: ["runbooks", "tf-data"]
    outcomes:
      - "Restored the ledgerline MySQL backup into a second region in an isolated project. Row counts and invoice totals matched."
      - "It took 3 h 10 min against a one hour target. The first attempt failed because the encryption key existed only in the primary region."
      - "Rewrote the runbook and recorded the evidence for the auditors."
      - "Proposed a cross-region replica; it needs budget approval."
    decisions:
      - "Repeat every quarter, with someone who did not write the runbook."
    reworded: "Picking up from the subscriptions DB restore exercise. We missed the RTO and I need a plan for that."
    symptom: "if we lost the whole region could we actually get customer billing records back, and how fast"

  - task: "Restore the news agency feed in wire-ingest"
    ticket: "INC-2049"
    repos: ["wire-ingest"]
    outcomes:
      - "The agency changed its SFTP host key and the poller failed silently for six hours. Confirmed the new fingerprint with them, updated known_hosts and replayed 1,840 items."
      - "Added an alert for 15 minutes without a new item."
    reworded: "wire-ingest sftp outage, postmortem time"
    symptom: "The foreign desk got no agency copy all morning and nothing alerted. Only clue was `Host key verification failed`."

  - task: "Fix gridguide schedule times after the daylight saving change"
    repos: ["gridguide"]
    outcomes:
      - "The importer used a fixed UTC offset. Switched to named zones and reimported listings."
    reworded: "Can we revisit the gridguide DST bug? I remember we fixed the timezone handling in the importer, but I'm not sure the spring change is covered too."
    symptom: "since the clocks went back every programme in the tv guide is an hour off"

  - task: "Reduce cold start latency for the puzzles API on Cloud Run"
    repos: ["puzzles-api"]
    outcomes:
      - "The JVM took 11 seconds to start, and traffic jumps from nothing when the daily crossword is released at midnight."
      - "Startup CPU boost and class data sharing cut that to three. A scheduled job raises minimum instances from 23:50 to 01:00."
    decisions:
      - "No native image, because the team does not want to maintain reflection configuration."
    reworded: "puzzles api cold starts, can we shave off any more"
    symptom: "crossword slow at midnight"

  - task: "Fix SPF, DKIM and DMARC for the newsletter sending domain"
    ticket: "NEWS-452"
    repos: ["tf-dns", "mailbag"]
    outcomes:
      - "The SPF record needed 13 lookups, over the limit of ten, and mailbag signed with the vendor's domain, so neither aligned."
      - "Removed dead includes, published our own DKIM selectors and added one-click unsubscribe headers. 99.6% now pass."
      - "The policy stays at p=none until we have two weeks of reports."
    decisions:
      - "Bulk mail gets its own subdomain, to protect the reputation of staff mail."
    reworded: "Two weeks of dmarc reports are in. Can we go to quarantine for newsletters?"
    symptom: "morning briefing keeps landing in gmail spam"

  - task: "Investigate wrongly geo-blocked viewers"
    ticket: "VID-871"
    repos: ["borderline", "playback-api"]
    outcomes:
      - "The GeoIP database was baked into the borderline image and was seven months old. A mobile carrier had since bought address ranges formerly used abroad."
      - "It is now downloaded twice a week and hot-reloaded, with an alert on its age. Rights denials fell by 80%."
    decisions:
      - "No manual allowlist of ranges, since the rights contracts require a recognised location provider."
    reworded: "geoip refresh for borderline, is it still updating ok"
    symptom: "Customers sitting at home get 'this content isn't available in your country', but only on one mobile network."

  - task: "Automate GDPR erasure requests across our data stores"
    ticket: "SEC-689"
    repos: ["shredder", "tf-data"]
    outcomes:
      - "Mapped personal data to seven systems and built a Cloud Workflows flow that deletes from each and records a receipt."
      - "Cleared the backlog of 340 requests. The marketing CRM has no delete API and remains a manual step."
    decisions:
      - "Invoices are pseudonymised instead of deleted, as tax law requires keeping them."
      - "Warehouse deletes run as one weekly batch."
    reworded: "Let's get back to the right-to-be-forgotten workflow. The CRM vendor finally has an API."
    symptom: "legal says people who asked us to wipe their info still have watch history here after 30 days"

  - task: "Upgrade self-managed GitLab from 16.11 to 17.5"
    ticket: "PLAT-1478"
    repos: ["gitlab-infra"]
    outcomes:
      - "Went through the required 17.3 stop, waiting for background migrations at each step. Total downtime was 35 minutes."
      - "Six runners that used registration tokens had to be recreated with authentication tokens."
      - "The pre-upgrade disk snapshots can be deleted after Friday."
    reworded: "We took GitLab up to 17 the other day and I never wrapped it up. I think there were snapshots to delete, and maybe something with the runners?"
    symptom: "Our code hosting server was a whole major version behind and had stopped getting security patches. Is anything left to tidy from sorting that out?"

  - task: "Stabilise the flaky Playwright suite for the web player"
    repos: ["web-player"]
    outcomes:
      - "27% of pipelines failed, mostly from fixed sleeps and a shared staging stream that restarts hourly."
      - "Tests now wait on media events and play a local fixture. Two failures in 200 runs; three picture-in-picture tests remain quarantined."
    decisions:
      - "No blanket retries, as they had already hidden a real seek bug."
    reworded: "I want to unquarantine the last flaky playwright tests in web-player."
    symptom: "player devs have to rerun the browser e2e job two or three times to get green with no code change"

  - task: "Improve GPU utilisation for the upnext recommendation models"
    ticket: "FIN-152"
    repos: ["upnext", "tf-gke"]
    outcomes:
      - "Twelve A100s each served one small model at about 9% utilisation."
      - "Moved inference to L4 nodes with time-sharing and Triton dynamic batching. p99 rose by 6 ms and cost fell by $21k a month."
    decisions:
      - "Training stays on A100s, in a pool that scales to zero."
    reworded: "upnext gpu rightsizing, how are the L4s doing"
    symptom: "We rent a dozen top-end accelerators just to suggest what to watch, and they sit nearly idle."

  - task: "Move from ingress-nginx to the GKE Gateway API"
    ticket: "NET-340"
    repos: ["k8s-manifests", "edge-config"]
    outcomes:
      - "Converted 38 of 51 Ingress objects to HTTPRoutes and shifted their traffic with weighted DNS."
      - "Thirteen use configuration snippets or external auth annotations with no direct equivalent. Listed them with their owners."
    decisions:
      - "One shared Gateway per cluster, with routes owned by the teams."
      - "Regex rewrites go into the applications instead of another proxy layer."
    reworded: "Continue converting ingresses to HTTPRoute, the ones with snippets are left."
    symptom: "the community controller fronting our clusters is being retired upstream and a dozen apps still depend on it"

  - task: "Fix WebSocket disconnects on the liveblog"
    repos: ["liveblog"]
    outcomes:
      - "The load balancer's backend timeout was the default 30 seconds. Raised it to an hour and added pings and jittered reconnects; handshakes fell 98%."
    reworded: "liveblog websockets dropping, take another look"
    symptom: "minute-by-minute pages keep flashing 'reconnecting'"

  - task: "Rework PagerDuty routing after the team reorganisation"
    ticket: "OBS-255"
    repos: ["tf-oncall", "observability"]
    outcomes:
      - "Alerts for 22 services still carried the label of the disbanded Core Web team and fell through to Platform."
      - "Mapped them to Reader Experience and Subscriptions, and put the escalation policies in Terraform. Two services still have no owner."
    decisions:
      - "CI rejects an alert rule whose team label is unknown."
    reworded: "We found owners for the two orphan services, so let's finish the post-reorg pagerduty mapping."
    symptom: "i keep getting woken up for apps that belonged to a team that no longer exists"

  - task: "Cut Firestore reads from the soapbox comments widget"
    ticket: "FIN-147"
    repos: ["soapbox"]
    outcomes:
      - "Every article view attached a listener to the whole thread only to show a count: 2.4 billion document reads a day."
      - "The count is now stored on the thread, and comments load 20 at a time when opened. Reads are down 94%."
    decisions:
      - "Realtime listeners remain for moderators only."
    reworded: "soapbox firestore read volume"
    symptom: "reader discussion under articles costs a fortune"

  - task: "Free up the Filestore share used by the video editing workstations"
    repos: ["post-production-infra"]
    outcomes:
      - "The 40 TB share was full, 17 TB of it render caches and proxies from finished projects."
      - "Deleted those with the post-production lead's approval, and added a weekly sweep and an 85% alert."
    decisions:
      - "Did not grow it, because this tier cannot be shrunk afterwards."
    reworded: "Is the weekly sweep keeping the edit suite filestore under control?"
    symptom: "documentary team can't save or export in premiere, says the shared drive is full"

  - task: "Provide a dev container for local work on inkwell"
    ticket: "DEVX-231"
    repos: ["inkwell"]
    outcomes:
      - "Added a devcontainer with Compose services for the database, Pub/Sub and storage emulators, and 200 seeded articles."
      - "Runs natively on Apple silicon. A clean checkout is usable in nine minutes. Untested on Windows."
    decisions:
      - "Synthetic seed data, since production dumps contain unpublished reporting."
    reworded: "someone on windows tried the inkwell devcontainer, lets pick that back up"
    symptom: "New hires take three days to get the CMS running on their laptops, following a wiki page that's half wrong."

  - task: "Rotate the CDN signed-URL keys and shorten token lifetime"
    ticket: "SEC-726"
    repos: ["playback-api", "edge-config"]
    outcomes:
      - "Pirate sites were embedding our sports streams with tokens that lasted 24 hours and covered every path."
      - "Rotated the keyset and moved to dual tokens: a 60 second one to start, then a session token limited to one event."
      - "Unauthorised egress dropped by about 30 TB a weekend. TV apps from before 2020 still use the old scheme."
    decisions:
      - "No binding to client IP, because phones change networks during a match."
    reworded: "Back on the short-lived CDN token work. What do we do about the old TV apps?"
    symptom: "illegal sites are hotlinking our matches and we're paying for their bandwidth"

  - task: "Upgrade Cloud Functions from Node.js 16 to 22"
    repos: ["newsroom-functions"]
    outcomes:
      - "Moved 19 of 21 functions and deleted one that was unused. The social card generator needs a newer canvas build and is still on 16."
    reworded: "finish the node 22 bump for the functions"
    symptom: "Can't ship a fix to the social card generator: `Runtime nodejs16 is decommissioned and no longer allowed`."

  - task: "Stop the Kafka rebalance loop in the scorefeed consumers"
    ticket: "INC-2092"
    repos: ["scorefeed"]
    outcomes:
      - "With many simultaneous fixtures, a batch of 500 records took longer than max.poll.interval.ms. Consumers were ejected in turn and lag reached eight minutes."
      - "Cut the batch to 50, cached the player lookup and enabled cooperative sticky assignment. Replaying the same afternoon kept lag under two seconds."
    decisions:
      - "Left the partition count alone, to keep events for a match in order."
    reworded: "scorefeed consumer group rebalancing, how did it hold up this weekend"
    symptom: "goals show up minutes late on busy matchdays"

  - task: "Fix byte-range support for podcast audio served by earshot"
    repos: ["earshot"]
    outcomes:
      - "A new compression middleware gzipped MP3s and answered Range requests with 200 and the whole file."
      - "Excluded audio types and confirmed 206 and HEAD responses. The feeds pass directory validation again."
      - "Download figures for those five days are inflated; Audience has been told."
    reworded: "Add a regression test for the earshot range request fix."
    symptom: "listeners can't skip ahead in our shows and apple podcasts is rejecting new episodes"

  - task: "Find out why the Google News sitemap stopped updating"
    repos: ["sitemapper", "k8s-manifests"]
    outcomes:
      - "One sitemapper CronJob run had hung for three days, and concurrencyPolicy Forbid skipped all later ones."
      - "Removed it, set activeDeadlineSeconds to 240 and added a freshness probe."
    reworded: "stale news sitemap / hung cronjob, any recurrence?"
    symptom: "The SEO team says nothing we've published since Monday is being picked up in Top Stories. The XML we give crawlers ends three days ago."

  - task: "Clean up abandoned sandbox projects"
    ticket: "FIN-125"
    repos: ["tf-org", "janitor"]
    outcomes:
      - "Found 143 projects in the sandbox folder with no human activity for six months, costing $14k a month."
      - "Notified the creators and shut down 118. Of the rest, 24 were claimed and one turned out to serve a live weather widget."
      - "New sandboxes get an expiry label and are removed after 90 days unless renewed."
    decisions:
      - "Stop workloads for two weeks before deleting, to see who notices."
    reworded: "Time for another pass over the unused sandbox GCP projects."
    symptom: "we're still paying for hackathon experiments from years ago that nobody owns"

unrelated:
  - "add a CODEOWNERS file to kiln and require two approvals"
  - "Can you set up a Tor onion mirror of the news site? The international desk wants it for readers in censored countries."
  - "klaxon needs quiet hours per user timezone, where would that config live"
  - "I'm interviewing for the senior SRE opening next week. Can you draft a few Terraform and Linux questions? Nothing that needs a whiteboard."
  - "We need a public status page hosted somewhere that doesn't depend on our own infrastructure."
  - "how do I share a BigQuery dataset with a university research group through Analytics Hub"
  - "The print team's Windows licence server won't activate after a motherboard swap. It just says `0xC004F074`. Any idea where to start?"
  - "Investigations wants an isolated environment for opening documents from anonymous sources. No network, wiped after each use. What would you suggest?"
  - "Mirror the web-player repo from GitLab to GitHub, we're open sourcing it."
  - "getting `Error: Invalid for_each argument` in a terraform module i'm writing for cloud scheduler"
  - "compare LaunchDarkly and Unleash for feature flags"
  - "We bought a regional radio station and they're on AWS. Help me inventory what they run."
  - "inkwell uploads should be virus scanned before they're stored"
  - "What would it take to offer IPv6 on the public site?"
  - "can we do a slack bot that opens an incident channel and assigns a scribe? maybe as a Cloud Function"
  - "Roll out a Content-Security-Policy header on frontpage, report-only to begin with."
  - "Comms needs a cloud carbon footprint number for the annual report. Can Google export that to BigQuery, and does it go back to January?"
  - "The Android build takes 40 minutes. Would a remote Gradle cache help?"
  - "hook up Argo CD notifications so deploys get posted in the team channel"
  - "Sentry stack traces from the Samsung TV app are all minified, I think source maps aren't being uploaded"
  - "write default-deny network policies for the hr-tools namespace"
  - "Product wants to let viewers pick a camera angle during motor racing. Does live-packager support multiple video renditions with different content? I just need a yes or no for Thursday."
  - "thumbsmith should burn the photographer credit into the corner of each image"
  - "set up a RabbitMQ broker for the print layout vendor's integration"
  - "We have forty thousand hours of tape being digitised in a warehouse with a terrible uplink. How do I order and use a Transfer Appliance?"
  - "grafana login via okta loops back to the start page"
  - "Is there a linter for breaking changes in protobuf definitions?"
  - "gatehouse needs a SAML integration so university libraries can offer campus subscriptions"
  - "Print plant says last night's page PDFs arrived with fonts missing. Can you look at the export VM?"
  - "add security.txt to our sites"
  - "How do I give ledgerline a Cloud Tasks queue for generating gift voucher PDFs?"
  - "translation api returns 429 RESOURCE_EXHAUSTED for the spanish edition, need a quota bump"
  - "Let's evaluate AV1 for the mobile ladder, using plain ffmpeg for now. I want VMAF comparisons on ten sample titles."
  - "enable merge trains in gitlab for the android repo"
  - "Reporters in the field say the WireGuard client drains their laptop battery. Any settings worth trying?"
  - "publish the runbooks repo as an mkdocs site"
  - "Spanner emulator or a real instance for a workshop I'm teaching the graduates?"
  - "we're renaming the culture section, need 301s for about 8000 urls"
  - "The pen test firm starts Monday and wants a scope document and an architecture diagram."
  - "tollgate config for a student discount tier, needs a new env var in all environments"
  - "can u explain the difference between istio ambient and sidecar mode"
  - "Set up Packer to build a CIS-hardened Debian image."
  - "Pub/Sub schema for the new weather warnings topic: avro or proto?"
  - "The Roku channel failed certification on deep linking. Where do I get device logs?"
  - "order hardware security keys for the newsroom and plan the enrolment"
  - "playback-api needs an OpenAPI spec published for a car manufacturer's integration"
  - "Our domain registrar invoice lists 200 defensive domains. Which typo variants of the new brand should we add?"
  - "shellcheck for runner-fleet pls"
  - "I'd like to try ClickHouse for the A/B testing team. Can you sketch a three node setup?"
  - "helm template fails with `nil pointer evaluating interface {}.annotations` on the new recipes chart"
  - "What are our deployment frequency and lead time? Leadership is asking for DORA numbers."
  - "soapbox moderators want a toxicity classifier in front of their queue"
  - "audio loudness jumps between programmes, can we normalise to R128 at ingest"
  - "Need to block AI training crawlers in robots.txt across all our brands."
  - "Put together a licence report of the open source we ship in the TV apps. Legal is worried about GPL."
  - "install pgvector on a fresh Cloud SQL instance for the fact-check team's prototype"
  - "the matomo vm won't boot after a kernel update, drops to initramfs"
  - "The data journalists want a new Airflow DAG that scrapes court listings every morning. They have a notebook that does it today. Can you turn it into something we can run?"
  - "convert the puzzles-api build from maven to gradle"
  - "A court ordered us to preserve one reporter's mailbox and Drive. How do holds work in Google Vault?"
  - "set up Falco to flag shells opened inside GKE containers"
  - "Universal links stopped opening the app. I suspect the apple-app-site-association file has the wrong content type."
  - "liveblog needs an oEmbed endpoint so other publishers can embed it"
  - "explain kafka log compaction"
  - "Would Apigee be overkill for metering a paid recipes API? We'd have maybe twenty customers."
  - "Backstage dark theme makes our logo invisible"
  - "Office wifi in the Brussels bureau needs a separate guest VLAN."
  - "git lfs for the graphics team's blender files, good idea or not?"
  - "We're adding 40 channels to gridguide and need somewhere to host their logos."
  - "CORS error on the web fonts: `No 'Access-Control-Allow-Origin' header is present on the requested resource`"
  - "I want to prototype WebRTC watch parties. What do we need for TURN servers?"
  - "which redis client should we standardise on for go, rueidis or go-redis"
  - "Fill in this vendor security questionnaire from the hotel chain that wants to carry our channels."
  - "swap poetry for uv in audience-dbt"
  - "captioner should also output a Welsh translation track. What would we need to provision?"
  - "The cookie consent banner is causing layout shift and hurting our Core Web Vitals."
  - "PagerDuty app won't install on my new phone, it says the work profile blocks it. Who manages that policy?"
  - "Can Cloud Run host a small meeting room booking app for the office manager? She has a PHP zip file."
  - "gcloud crashes after brew update: ModuleNotFoundError: No module named 'imp'"
  - "Plan a code freeze for the December holidays. Does GitLab have a built-in way to block deploys between two dates?"
  - "entitlements team wants a new grpc method for family plans, review the proto with me"
  - "The events team's WordPress site is showing a white screen after a plugin update."
  - "add C2PA content credentials to our published photos"
  - "Teach me PromQL subqueries, I never understood the syntax."
  - "our url shortener is returning 500 for any link with an emoji in it"
  - "We need a hosted MongoDB for the recipe app we just licensed. Atlas via the marketplace?"
  - "rename master to main in wire-ingest"
  - "Can Playwright render a PDF of each day's front page? The library wants one for legal deposit."
  - "upnext needs a kids profile filter deployed behind a flag by friday"
  - "How should we package offline downloads for an airline's seatback system? They want drives delivered every month."
  - "go pprof shows a goroutine leak in the weather proxy"
  - "Generate release notes from commit messages and attach them to GitLab releases."
  - "Someone registered a lookalike of our news brand and is posting fake articles. What's the takedown process?"
  - "earshot team wants text-to-speech versions of long reads, enable the api and estimate the price"
  - "ansible playbook for the teleprompter PCs"
  - "What's a sensible way to run Flyway migrations for the new quiz service, init container or a separate job?"
  - "Export last year's tally data as CSV for a museum exhibition."
  - "mailbag needs a template for the new gardening newsleter, where do those live"
  - "The HR system's nightly export to payroll has garbled accents in people's names. Probably an encoding thing?"
  - "write a kubectl plugin that prints which git commit a pod is running"
