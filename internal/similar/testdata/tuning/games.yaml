# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# An online games studio running a shooter (Ironreach), an MMO (Mossvale) and a mobile game (Pocket Siege) on GKE with Agones, with an on-prem Perforce and TeamCity build farm.
work:
  - task: "Investigate Agones allocation failures in europe-west4 during the Friday evening peak"
    ticket: "OPS-2104"
    repos: ["fleet-config", "infra-terraform"]
    outcomes:
      - "The Ironreach fleet ran out of Ready game servers between 19:40 and 20:15 UTC. The FleetAutoscaler held a fixed buffer of 40 while demand reached 35 allocations a minute, and a new node takes about four minutes to join."
      - "Changed the buffer to 15% and added low-priority placeholder pods that keep three nodes warm."
      - "Replayed the peak on staging with no UnAllocated responses. The US and Asia fleets still use the fixed buffer."
    decisions:
      - "A percentage buffer rather than a schedule, because streamers cause surges at hours we cannot predict."
    reworded: "back to the EU fleet running out of ready servers last friday night, I want to finish that off"
    symptom: "European players had a full lobby and then sat on 'waiting for server' at the busiest time of the week. Could the same thing hit the US?"

  - task: "Fix the OOM kills in the pairwise matchmaker after the Open Match 1.8 rollout"
    ticket: "OPS-2117"
    repos: ["pairwise"]
    outcomes:
      - "Heap profiles showed the match function keeping every expired backfill ticket in a map, growing about 300 MB an hour."
      - "Added eviction on expiry and a gauge for the map size. Memory has stayed at 450 MB for two days."
    decisions:
      - "Left the limit at 2 GiB so that a regression shows up quickly."
    reworded: "that matchmaker memory leak, is it still flat since the patch?"
    symptom: "pairwise pods were dying with exit code 137 every six hours or so and everyone searching got dumped from the queue"

  - task: "Upgrade the production GKE clusters from 1.29 to 1.30"
    ticket: "PLAT-881"
    repos: ["infra-terraform", "cluster-addons"]
    outcomes:
      - "All four control planes are on 1.30. Node pools are done in the two US clusters and in Europe."
      - "Game server pools were replaced by cordoning the old pool and letting matches finish, with no players dropped."
      - "The Tokyo node pools are left until the regional tournament ends."
    decisions:
      - "Blue-green pools instead of surge upgrades, because a surge drain evicts after an hour and custom lobbies run longer."
    reworded: "Let's carry on with the kubernetes version bump. I think only Tokyo was left."
    symptom: "google keeps emailing that our asia nodes are on a minor version near end of support, the other regions are already fine"

  - task: "Reduce Fastly and origin egress cost for game patch downloads"
    ticket: "FIN-312"
    repos: ["cdn-config", "patchsmith"]
    outcomes:
      - "The hit ratio on patch chunks was 61% because the per-user token in the query string was part of the cache key."
      - "The token is now validated at the edge and stripped from the key, and shielding is on in Amsterdam. The hit ratio was 97% for the last update."
      - "Expected saving is about $18k a month in GCS egress; confirm on the next invoice."
    decisions:
      - "Kept signed URLs, since preloads of unreleased content must stay private."
    reworded: "did the CDN caching change for patches save what we estimated?"
    symptom: "Every time we ship a client update the bucket's outbound bill explodes, as though each player were pulling straight from storage."

  - task: "Rotate the Steam publisher Web API key that was printed in a TeamCity build log"
    ticket: "SEC-440"
    repos: ["build-scripts", "gatehouse"]
    outcomes:
      - "A set -x in the depot upload script echoed the key in 23 builds that all staff could read."
      - "Issued a new key, stored it in Vault, revoked the old one and deleted the logs. No sign of misuse."
      - "The parameter is now password-typed, so it is masked."
    decisions:
      - "Separate keys for build uploads and player login, so that one leak does not force both to change."
    reworded: "follow up on the leaked steam key"
    symptom: "Security wants to know whether anybody used the Valve credential that was sitting in plain text in CI output."

  - task: "Speed up Unreal cook times with a shared derived data cache"
    ticket: "BLD-530"
    repos: ["build-scripts", "buildfarm-ansible"]
    outcomes:
      - "Clean agents were recompiling every shader because the DDC was local to the workspace and wiped with it."
      - "Set up a Zen server with 4 TB of NVMe next to the farm, plus a nightly job that fills it from main. A full Win64 cook went from 3 h 10 min to 48 min."
      - "Developer workstations do not point at it yet."
    decisions:
      - "Zen instead of an SMB share, which was four times slower on small files in a trial."
    reworded: "want to continue the shared DDC work and get workstations using it too"
    symptom: "artists open the editor in the morning and stare at 'Compiling Shaders (14,000)' even though the farm already built the very same ones"

  - task: "Free up space on the Perforce commit server's depot volume"
    repos: []
    outcomes:
      - "Archived old cinematics revisions, recovering 5.2 TB; submits work again."
    reworded: "p4 depot disk cleanup, round two"
    symptom: "Submits were being rejected with: The filesystem 'depot' has only 180M free, but the server configuration requires at least 250M available"

  - task: "Resolve deadlocks in the satchel inventory database during player trades"
    ticket: "OPS-2131"
    repos: ["satchel"]
    outcomes:
      - "The trade transaction locked the sender's rows and then the receiver's, so two opposite transfers blocked each other. Postgres logged about 900 deadlocks a day."
      - "Rows are now locked in account id order, with one retry. None logged since the deploy."
      - "Guild bank transfers have the same pattern and are not fixed yet."
    decisions:
      - "Ordered locking over serializable isolation, which cut throughput by a third in testing."
    reworded: "pick up the satchel lock ordering fix, guild bank still needed it iirc"
    symptom: "two Mossvale players swap items at the same moment and one gets an error. backend says SQLSTATE 40P01"

  - task: "Shard the podium leaderboard's hot Redis key"
    ticket: "PLAT-894"
    repos: ["podium"]
    outcomes:
      - "The global ranking was a single sorted set with 11 million members, holding one Redis shard at 100% CPU while five sat idle."
      - "Split it into 32 sets by score band and cached the top 100 for five seconds. Read p99 fell from 1.9 s to 25 ms."
    decisions:
      - "Ranks below the top 10,000 are approximate; the live-ops team agreed."
    reworded: "Can we revisit splitting that giant sorted set in podium?"
    symptom: "rankings screen takes forever at end of season, one cache node is pegged and the others are doing nothing"

  - task: "Mitigate the UDP reflection attacks on Ironreach ranked servers"
    ticket: "SEC-452"
    repos: ["relay-edge", "infra-terraform"]
    outcomes:
      - "Attackers read the server address from their own client and bought short NTP and CLDAP floods so that matches they were losing would be voided. Counted 41 cases in two weeks."
      - "Ranked traffic now goes through Quilkin proxies that require a per-session routing token, and those game nodes no longer have public addresses."
      - "The extra hop adds about 2 ms. Casual playlists still connect directly."
      - "Passed the 17 accounts that benefited to the trust and safety team."
    decisions:
      - "Our own proxies instead of a scrubbing vendor, because the vendor's nearest site added 20 ms for South America."
    reworded: "where did we get to on ddos protection for ranked? thinking of putting casual behind the proxies too"
    symptom: "High-tier matches keep getting knocked offline right when one team is about to lose, and inbound traffic on the node spikes to many gigabits."

  - task: "Cut Prometheus cardinality from game server metrics"
    ticket: "OBS-207"
    repos: ["observability", "ironreach-server"]
    outcomes:
      - "A match_id label on the tick histograms had taken active series to 28 million."
      - "Removed the label and added recording rules by map and region. Now at 3.1 million series, and memory is down from 110 GB to 22 GB."
    decisions:
      - "Per-match detail goes in the end-of-match event rather than in metrics."
    reworded: "more of the prom series count reduction, after we dropped match_id"
    symptom: "our metrics server needed over 100 gigs of RAM and got bigger with every game played"

  - task: "Give the Northlight Props outsourcing studio restricted Perforce access"
    ticket: "ACC-158"
    repos: ["p4-admin"]
    outcomes:
      - "Created a group for twelve contractors with write access to the environment art stream only, behind SSO."
      - "Verified with a test account that source code and unannounced projects are not listed."
      - "Accounts expire with the contract on 31 March."
    decisions:
      - "A dedicated stream instead of exclusion lines in the protections table, as it is easier to audit."
    reworded: "Northlight's p4 permissions again, they're adding two more people"
    symptom: "the external art vendor has to be able to check in their meshes without seeing our code or the secret project"

  - task: "Build a self-service Slack command for playtest servers"
    repos: ["playtest-bot", "fleet-config"]
    outcomes:
      - "/playtest takes a changelist and a map, starts a server in the dev cluster and replies with a join code in about 90 seconds."
      - "Servers shut down after 30 minutes empty. Choosing a region is not implemented."
    decisions:
      - "Three servers per person at most, to keep the dev cluster small."
    reworded: "let's add the region option to the playtest slack bot"
    symptom: "Designers keep DMing me to start a private server for their changelist. They should be able to do that without me."

  - task: "Renew the expired APNs certificate for Pocket Siege"
    repos: ["herald"]
    outcomes:
      - "iOS pushes failed for 14 hours after the certificate lapsed. Moved herald to token-based auth with a .p8 key, and delivery recovered."
    decisions:
      - "Token auth, because it needs no yearly renewal."
    reworded: "the apple push cert thing, anything left to do there?"
    symptom: "iphone players stopped getting 'your troops are ready' alerts while android was fine"

  - task: "Clear Kafka consumer lag on the gameplay telemetry topic"
    ticket: "DATA-611"
    repos: ["sluice"]
    outcomes:
      - "The sluice consumers were rebalancing in a loop because large batches overran max.poll.interval.ms. Lag peaked at 410 million events."
      - "Lowered the batch size, switched to the cooperative sticky assignor and went from 24 to 48 partitions. It caught up in five hours with nothing lost."
    decisions:
      - "Alert on lag in minutes rather than messages, since volume swings tenfold over a day."
    reworded: "sluice falling behind on kafka, want to look at that rebalance fix again"
    symptom: "Analysts say the gameplay events they see are six hours old. Nothing's missing, it all just arrives really late."

  - task: "Move old ClickHouse event partitions to object storage"
    ticket: "DATA-624"
    repos: ["analytics-schema", "infra-terraform"]
    outcomes:
      - "Added a tiered storage policy with a TTL that moves parts older than 90 days to GCS. 38 TB moved and SSD use fell from 88% to 35%."
      - "Queries on cold data run about four times slower. The SSDs have not been shrunk yet."
    decisions:
      - "Tiering instead of deletion, because the economy designers compare year on year."
    reworded: "continue with clickhouse hot/cold tiering"
    symptom: "we're paying SSD prices for years of analytics history that hardly anyone queries"

  - task: "Load test gatehouse login ahead of the Season 6 launch"
    ticket: "PLAT-902"
    repos: ["gatehouse", "loadtests"]
    outcomes:
      - "Wrote k6 scenarios for a cold-start rush with the platform identity providers mocked. The target is 8,000 logins a second."
      - "The first run failed at 3,200 on a synchronous last_seen write. With that write batched, it holds 9,500 with a p99 of 420 ms."
      - "The waiting room admits players in order above the limit. A two-hour soak is still to be run."
    decisions:
      - "Set the admission rate at 7,500 a second to leave headroom for token refreshes."
    reworded: "I still owe the soak run for the S6 auth stress testing, can we set that up"
    symptom: "Production is asking whether sign-in will survive everybody showing up in the same minute when the new season opens. What numbers do we have?"

  - task: "Stop duplicate gem grants from store payment webhooks"
    ticket: "OPS-2152"
    repos: ["tillpoint"]
    outcomes:
      - "The payment provider retries after five seconds, and tillpoint granted currency before recording the transaction. 1,840 purchases were credited more than once."
      - "Added a unique constraint on the provider's transaction id. The handler now acknowledges first and grants from a queue."
    decisions:
      - "No clawback; live-ops judged it not worth the support load."
    reworded: "going back to making the tillpoint webhook idempotent"
    symptom: "people on reddit are bragging that they paid once and got the premium currency twice"

  - task: "Migrate Terraform state out of the single root module"
    repos: ["infra-terraform"]
    outcomes:
      - "Split 3,400 resources into network, data and per-region cluster states, using import and removed blocks. Every plan shows no changes."
      - "A typical plan takes 70 seconds instead of 19 minutes."
      - "IAM is still in the old root."
    decisions:
      - "Data sources rather than remote state outputs between stacks, so that a stack needs no read access to another's state."
    reworded: "lets finish breaking up the terraform monolith, IAM was the last bit"
    symptom: "a one line infra change takes twenty minutes to plan and holds the lock so no one else can do anything"

  - task: "Fix Cloud NAT port exhaustion on calls to console platform APIs"
    ticket: "NET-274"
    repos: ["infra-terraform", "entitlements"]
    outcomes:
      - "NAT logs showed OUT_OF_RESOURCES drops at peak. Each node had 64 ports and the entitlements service opened a new connection for every request."
      - "Turned on dynamic port allocation up to 4,096 and enabled keep-alive in the client. Drops are at zero."
    decisions:
      - "No extra NAT addresses, because the platform holders take weeks to update their allowlists."
    reworded: "that NAT running out of source ports issue, can you check the drops are still zero"
    symptom: "DLC ownership checks to PSN and Xbox randomly hit 'dial tcp: i/o timeout', only when we're busy, and both say nothing is wrong on their side"

  - task: "Automate debug symbol upload to Sentry for console and PC builds"
    repos: ["build-scripts"]
    outcomes:
      - "Added a step after packaging that uploads PDB and ELF debug files, and backfilled the last six releases."
      - "96% of new crashes are symbolicated. The rest are in audio middleware for which we have no symbols."
    decisions:
      - "A failed upload fails release builds but only warns on nightlies."
    reworded: "sentry symbols step in the pipeline - need to get back to it"
    symptom: "crash reports from the shipped client are just hex addresses and <unknown> frames"

  - task: "Run bot matches and replay rendering on Spot VMs"
    ticket: "FIN-327"
    repos: ["fleet-config", "infra-terraform"]
    outcomes:
      - "Created Spot pools across three machine families with on-demand fallback, and moved versus-AI matches and the replay renderer to them."
      - "About 1.5% of sessions are preempted. Saving is roughly $21k a month."
    decisions:
      - "PvP stays on demand, because 30 seconds of notice is not enough to finish a round."
    reworded: "How's the move to preemptible nodes going for the vs-AI fleet and the renderer?"
    symptom: "we pay full price for compute on games against the computer, where nobody would much mind the odd interruption"

  - task: "Implement GDPR erasure across the player data stores"
    ticket: "SEC-466"
    repos: ["forgetter", "gatehouse", "analytics-schema"]
    outcomes:
      - "Built a worker that takes an account deletion event and removes or anonymises the player in accounts, inventory, chat history and analytics, recording a receipt for each store."
      - "Cleared the backlog of 612 requests, 48 of which were past the one-month deadline."
      - "The support desk vendor is still a manual step, pending API credentials. Until then the privacy team gets a weekly list of accounts to clear there by hand, and an alert fires on any request still open after 21 days."
    decisions:
      - "Purchase records are pseudonymised and kept, because tax rules require them."
      - "Backups are not rewritten; deletions are replayed after any restore."
    reworded: "resume the right-to-be-forgotten pipeline, we have the support desk creds now"
    symptom: "Legal found someone who closed their account months ago and whose email and messages were still in our systems. How do we prove that can't happen now?"

  - task: "Reduce overnight PagerDuty noise for the platform rotation"
    repos: ["observability"]
    outcomes:
      - "Of 214 pages last month, 19 needed action. Deleted 11 rules, turned single-pod restarts and CPU warnings into tickets, and grouped the rest by region."
      - "Review the numbers after two rotations."
    decisions:
      - "Only player-visible impact pages outside working hours."
    reworded: "time to review how the alert pruning worked out for on-call"
    symptom: "got woken four times last night and every one had resolved itself before i opened the laptop"

  - task: "Upgrade the accounts database from Postgres 12 to 16"
    ticket: "DATA-637"
    repos: ["gatehouse", "infra-terraform"]
    outcomes:
      - "Built a new Cloud SQL instance and synced it by logical replication. Two tables needed primary keys first."
      - "Cut over on Tuesday with writes paused for 40 seconds. Sequences were advanced by hand and row counts match."
      - "The old instance receives reverse replication and should be deleted after two weeks."
    decisions:
      - "Logical replication over an in-place upgrade, which took 50 minutes on a clone and would have locked players out of all three games."
    reworded: "pg16 cutover for accounts is done, can we tear down the old instance now?"
    symptom: "there's an extended support surcharge on the bill for the db behind player logins because its major version is end of life"

  - task: "Fix parley chat WebSocket disconnects at the load balancer"
    repos: ["parley", "cluster-addons"]
    outcomes:
      - "Backend timeout was the 30-second default. Raised it to 24 hours."
    reworded: "parley sockets getting cut by the LB timeout, reopen that pls"
    symptom: "guild chat flashes 'reconnecting' every half minute like clockwork"

  - task: "Move Windows code signing to a cloud HSM"
    ticket: "SEC-471"
    repos: ["build-scripts", "launcher"]
    outcomes:
      - "The EV key now lives in Cloud KMS, and release agents sign through the CNG provider with timestamping."
      - "The launcher and game executables verify. The USB token is unplugged and in the safe."
    decisions:
      - "Only release branch configurations may sign with the production key."
    reworded: "picking up authenticode signing through KMS again"
    symptom: "We couldn't ship a PC hotfix on Sunday because somebody had to be in the office to type a PIN for the USB dongle."

  - task: "Slim down the Ironreach dedicated server container image"
    repos: ["ironreach-server", "build-scripts"]
    outcomes:
      - "The image carried client textures, audio and debug files. Stripping them took it from 9.4 GB to 1.7 GB."
      - "Maps now have their own layer. A cold pull takes 35 seconds instead of over three minutes."
    decisions:
      - "Kept a Debian slim base, since the anti-cheat library needs glibc and a shell."
    reworded: "can we get the game server docker image any smaller than last time"
    symptom: "pods on a fresh node sit in ContainerCreating for minutes downloading nine gigs, most of it art a headless process never uses"

  - task: "Set up just-in-time production access through Teleport"
    ticket: "ACC-171"
    repos: ["access-policies"]
    outcomes:
      - "Engineers now request a production role for up to four hours, approved in Slack, with sessions recorded."
      - "Removed permanent cluster-admin from 31 people. Database access is not covered yet."
    decisions:
      - "Whoever is on call is approved automatically, so that incidents never wait for a reviewer."
    reworded: "next step on temporary elevated access w/ teleport: databases"
    symptom: "the auditors don't like that thirty-odd engineers are admin on the live clusters all the time"

  - task: "Run a restore drill for Mossvale character saves"
    ticket: "DATA-645"
    repos: ["runbooks", "mossvale-persist"]
    outcomes:
      - "Restored the 2.3 TB MongoDB character store to a point in time in an isolated project. It took 5 h 20 min against a two-hour objective, mostly in index builds."
      - "The housing collection had never been in the dump job. Added it."
      - "Loaded 500 sampled characters without errors and rewrote the runbook. A second drill from disk snapshots is still to do."
    decisions:
      - "Move to disk snapshots plus oplog, as logical dumps cannot meet the objective at this size."
    reworded: "I'd like to schedule the second backup recovery test for the mossvale character db, from snapshots this time."
    symptom: "if we lost everyone's MMO progress tomorrow, could we really get it back, and how long would it take?"

  - task: "Diagnose server tick rate drops caused by CPU throttling"
    ticket: "OPS-2168"
    repos: ["fleet-config", "infra-terraform"]
    outcomes:
      - "64-player matches fell from 60 Hz to about 38 Hz in big fights. With a limit of 1.5 cores, the physics threads were throttled in 30% of CFS periods."
      - "Gave each server two whole cores under the static CPU manager policy. Frame time p99 is now 14 ms."
    decisions:
      - "Accepted 12% fewer servers per node in return for a steady simulation."
    reworded: "back on the cfs quota / core pinning stuff for game servers"
    symptom: "Everyone rubber-bands at once during large firefights. Ping is fine and the node looks half idle."

  - task: "Replace ingress-nginx with Envoy Gateway for the public APIs"
    ticket: "NET-290"
    repos: ["cluster-addons", "service-charts"]
    outcomes:
      - "Converted 17 of 22 Ingresses to HTTPRoutes and shifted their traffic with weighted DNS."
      - "The other five depend on Lua snippets that check the client version and need rewriting as filters."
    decisions:
      - "Envoy Gateway over the managed GKE gateway, for its gRPC-Web support and custom filters."
    reworded: "continue the Gateway API migration, the five routes with lua"
    symptom: "our ingress controller is being retired upstream, what's still depending on it?"

  - task: "Cut Loki ingest volume from the Mossvale zone servers"
    repos: ["observability", "mossvale-zone"]
    outcomes:
      - "NPC pathfinding debug lines made up 71% of 4 TB a day. Dropped them in Alloy and set the production level to info."
      - "Ingest is 900 GB a day and the tenant no longer hits its rate limit."
    reworded: "zone server log spam in loki, anything more we can trim?"
    symptom: "useful MMO logs are getting rejected with 429s because they're drowned in messages about monsters finding a path"

  - task: "Stabilise the flaky satchel integration tests in GitHub Actions"
    repos: ["satchel"]
    outcomes:
      - "Parallel tests shared one schema and started before the database container was ready. Each now gets its own schema and waits on a health check."
      - "200 consecutive runs passed, so the automatic retry is gone."
    reworded: "satchel's intermittent test failures again"
    symptom: "PRs on the inventory service go red about one time in five and pass if you just hit rerun"

  - task: "Stand up a São Paulo region for Ironreach"
    ticket: "PLAT-921"
    repos: ["infra-terraform", "fleet-config", "pairwise"]
    outcomes:
      - "Built the cluster, fleet and ping beacon in southamerica-east1 and registered them with the matchmaker behind a flag."
      - "In a 5% trial, median latency for Brazil fell from 142 ms to 24 ms and for Argentina from 165 ms to 48 ms."
      - "Full rollout is waiting on a C2 quota increase."
    decisions:
      - "Only game servers run there; backend services stay in us-east4, as menus tolerate the delay."
      - "Searches widen to the US after 90 seconds so that off-peak players still get a match."
    reworded: "quota came through for southamerica-east1, let's open it to everyone"
    symptom: "brazilian players are fed up with playing at 140 ping on US servers"

  - task: "Block credential stuffing against the account login endpoint"
    ticket: "SEC-483"
    repos: ["gatehouse", "cdn-config"]
    outcomes:
      - "Saw 9 million attempts from residential proxies over three days, and about 2,100 succeeded."
      - "Added rate limits by TLS fingerprint and by account, a challenge after three failures and a breached-password check."
      - "Forced resets on the affected accounts and gave support the list for item restoration."
    decisions:
      - "No per-IP bans, because campuses and mobile carriers share addresses."
    reworded: "are the bots trying leaked passwords on gatehouse still at it? want to tune the limits"
    symptom: "support has a wave of hijacked accounts with the skins stripped, and failed sign-ins are 40x normal"

  - task: "Stop Argo CD from fighting the HPA over replica counts"
    repos: ["service-charts"]
    outcomes:
      - "Syncs kept reapplying replicas: 3. The shared chart now omits it when autoscaling."
    reworded: "the argo vs autoscaler conflict in the shared chart"
    symptom: "services scale up to 20 pods under load, snap back to 3 on every sync, then climb again"

  - task: "Provision Mac build agents for Pocket Siege iOS builds"
    ticket: "BLD-562"
    repos: ["buildfarm-ansible", "pocket-siege-client"]
    outcomes:
      - "Racked four Mac minis, each running two Tart VMs from a Packer image with Xcode and Unity pinned."
      - "Queue time fell from two hours to under ten minutes. The old iMac is still registered and can be retired."
    decisions:
      - "Bought hardware, since it pays back against hosted Macs in five months."
    reworded: "finish off the mac mini runners setup"
    symptom: "The mobile team waits half the afternoon for a TestFlight build because everything queues on one ancient iMac."

  - task: "Delete orphaned disks, addresses and load balancers in the dev projects"
    repos: ["janitor"]
    outcomes:
      - "Removed 340 unattached disks, 58 reserved IPs and 21 forwarding rules, worth $6,400 a month."
      - "A weekly job now labels unused resources and deletes them 14 days later."
    decisions:
      - "Disks are snapshotted first and the snapshots kept for 30 days."
    reworded: "another sweep for leftover unattached stuff in dev gcp"
    symptom: "dev cloud bill is full of storage and static IPs belonging to VMs that were gone a year ago"

  - task: "Add OpenTelemetry tracing to the party and invite flow"
    ticket: "OBS-231"
    repos: ["campfire", "presence", "observability"]
    outcomes:
      - "Instrumented campfire and presence and carried trace context through NATS headers. Traces land in Tempo."
      - "The first traces show presence being called once per friend, in series. Reported to the social team; not fixed."
    decisions:
      - "Tail sampling keeps errors, anything over a second and 1% of the rest."
    reworded: "otel spans for campfire and presence, I want to keep going with that"
    symptom: "joining a friend's squad sometimes takes 8 seconds and we can't tell which hop is eating the time"

  - task: "Add schema validation and staged rollout to live-ops remote config"
    ticket: "OPS-2183"
    repos: ["dialboard", "liveops-config"]
    outcomes:
      - "A string in a numeric drop-rate field crashed Pocket Siege at startup for 26 minutes, until it was reverted."
      - "dialboard now validates against a JSON Schema generated from the client types, and publishes to 1%, 10% and then everyone."
      - "Rollback is one click. Automatic rollback on crash rate is left to do."
    decisions:
      - "An emergency publish may skip the stages but never the validation."
    reworded: "dialboard guardrails: let's do the auto rollback part"
    symptom: "A designer's typo in an event value took down the mobile game for everyone at once. What stops that happening next time?"

  - task: "Fix SPF, DKIM and DMARC for player transactional email"
    ticket: "NET-302"
    repos: ["dns-zones"]
    outcomes:
      - "The SPF record exceeded ten lookups and the DKIM domain was not aligned. Moved sending to mail.example.com with its own records."
      - "Gmail inbox placement is back to 98%. DMARC is at p=none until two weeks of reports are in."
    decisions:
      - "Marketing sends from another subdomain, so that it cannot damage this one's reputation."
    reworded: "ready to tighten dmarc to quarantine?"
    symptom: "password reset mails land in spam or never turn up for gmail users"

  - task: "Replace service account JSON keys with Workload Identity Federation in CI"
    ticket: "SEC-495"
    repos: ["infra-terraform", "shared-workflows"]
    outcomes:
      - "26 repositories now authenticate from GitHub Actions by OIDC, bound to repository and branch."
      - "Deleted 33 keys, the oldest four years old, and blocked key creation by org policy. The on-prem farm has an exemption for two."
    reworded: "keyless gcp auth for pipelines, what was remaining"
    symptom: "we had years-old google credentials that never expire sitting in github secrets, are they all gone"

  - task: "Deploy a Perforce edge server for the Montreal office"
    ticket: "BLD-574"
    repos: ["p4-admin", "buildfarm-ansible"]
    outcomes:
      - "Seeded the edge from a checkpoint and moved 45 workspaces to it. A fresh sync takes 25 minutes instead of seven hours."
      - "Its local workspace metadata has no backup yet."
    decisions:
      - "An edge rather than a proxy, because metadata round trips over the Atlantic were half the delay."
    reworded: "montreal p4 edge still needs its checkpoints set up"
    symptom: "our Canadian team loses most of a day getting latest, while at HQ it takes minutes"

  - task: "Put PgBouncer in front of the guildhall database"
    repos: ["guildhall", "service-charts"]
    outcomes:
      - "At the weekly reset guildhall scaled to 60 pods with 20 connections each, against a maximum of 800."
      - "Deployed three PgBouncer replicas in transaction mode. Server connections now peak at 120."
    decisions:
      - "Migrations connect directly, because they rely on session advisory locks."
    reworded: "connection pooler for guildhall, want to check the pool sizes"
    symptom: "clan pages break every weekly reset with FATAL: sorry, too many clients already"

  - task: "Create a one-command local backend for gameplay programmers"
    repos: ["devstack"]
    outcomes:
      - "devstack up starts login, inventory, matchmaking and a fake store under Docker Compose with 20 seeded accounts."
      - "Works on Windows with WSL2 and on macOS, using about 5 GB of memory. Chat is not included."
    decisions:
      - "Compose rather than kind, since most of its users have never touched Kubernetes."
    reworded: "add chat to the devstack compose setup we made"
    symptom: "Gameplay coders keep trampling each other on the shared dev environment. They need the online services on their own PCs."

  - task: "Fix DNS lookup latency in the backend clusters"
    repos: ["cluster-addons", "service-charts"]
    outcomes:
      - "ndots:5 multiplied every external lookup, and conntrack races dropped some of the UDP queries."
      - "Enabled NodeLocal DNSCache and set ndots to 2. Lookup p99 went from 5 s to 3 ms."
    reworded: "nodelocal dns / ndots change, did it go everywhere?"
    symptom: "a small share of requests from pods stall for exactly five seconds before they even start connecting"

  - task: "Upgrade Vault and move it from Consul storage to Raft with auto-unseal"
    ticket: "PLAT-938"
    repos: ["vault-config", "infra-terraform"]
    outcomes:
      - "Migrated storage in a 20-minute window, upgraded from 1.13 to 1.17 and moved the seal to Cloud KMS."
      - "Restarted each of the five nodes and all rejoined unattended. Hourly snapshots go to GCS."
      - "The Consul VMs are stopped but not deleted."
    decisions:
      - "Integrated storage, because nothing else used Consul."
    reworded: "wrap up the vault raft migration and get rid of consul"
    symptom: "whenever the secrets server reboots we have to phone three people for their key shares before anything can deploy"

  - task: "Set lifecycle rules on the match replay bucket"
    ticket: "FIN-341"
    repos: ["infra-terraform", "replay-keeper"]
    outcomes:
      - "The bucket held 1.1 PB, and 99% of views happen in the first week. Replays now expire after 30 days."
      - "Tournament, bookmarked and reported matches are copied to an archive bucket. Saves about $19k a month."
    decisions:
      - "Delete rather than move to Coldline, since the clients cannot play files from older patches anyway."
    reworded: "replay retention policy - esports want to double check theirs are exempt"
    symptom: "why are we storing a petabyte of recordings of old games nobody watches"

  - task: "Automate offboarding with Okta SCIM"
    ticket: "ACC-186"
    repos: ["access-policies"]
    outcomes:
      - "Found 27 leavers still active in at least one tool and disabled them."
      - "GitHub, Slack and Sentry now deprovision through SCIM. Perforce has a nightly reconciliation script."
      - "The console partner portals have no API and stay on a checklist."
    reworded: "back to auto-deprovisioning leavers from okta"
    symptom: "someone who quit in the spring could still see our github org"

  - task: "Fix voice chat failures for players behind carrier-grade NAT"
    ticket: "NET-318"
    repos: ["voice-relay", "infra-terraform"]
    outcomes:
      - "coturn advertised its private address in relay candidates after the VM rebuild, so anyone who needed a relay failed ICE."
      - "Set external-ip from instance configuration and added TURN over TLS on 443. Connection success rose from 89% to 99.4%."
    decisions:
      - "Added a probe that forces relay mode, because office tests always connect directly."
    reworded: "the coturn relay fix, can we look at success rates again"
    symptom: "Players on phone hotspots or dorm wifi can play fine but can't hear their teammates."

  - task: "Define SLOs and burn-rate alerts for matchmaking"
    ticket: "OBS-244"
    repos: ["observability", "pairwise"]
    outcomes:
      - "Agreed with the online team that 99.5% of searches end in a joined match and 95% do so within 90 seconds, over 28 days."
      - "Generated the rules with Sloth and built an error budget dashboard. The policy for a spent budget is drafted but not signed off."
    decisions:
      - "Searches that the player cancels in the first ten seconds are excluded."
    reworded: "error budget policy for pairwise, let's get it finished"
    symptom: "Producers and engineers keep arguing about whether finding a game is reliable enough. We wanted an agreed target to point at."

  - task: "Reindex the auction house in OpenSearch with fewer shards"
    ticket: "DATA-672"
    repos: ["bazaar"]
    outcomes:
      - "An index per realm per day had produced 5,900 tiny shards and constant heap pressure."
      - "Consolidated into one 12-shard index routed by realm and swapped the alias with no downtime. Query p95 is 80 ms, down from 4 s."
    decisions:
      - "Expired listings are removed by an hourly job instead of by dropping indices."
    reworded: "bazaar oversharding cleanup, are the old indices still around?"
    symptom: "looking up a sword on the player market spins and then fails with circuit_breaking_exception: Data too large"

  - task: "Roll out Renovate across the Go backend repositories"
    repos: ["renovate-config"]
    outcomes:
      - "Enabled on 19 repositories with grouped Monday PRs. Patch updates merge automatically when green; major ones wait for the owning team."
    decisions:
      - "A seven-day minimum release age, to avoid bad or hijacked releases."
    reworded: "tweak the renovate preset we set up"
    symptom: "our go services are all years behind on libraries because nobody remembers to bump them"

  - task: "Correct clock drift on the bare-metal Mossvale realm hosts"
    ticket: "OPS-2201"
    repos: ["realm-ansible"]
    outcomes:
      - "A colo firewall change blocked outbound NTP, and hosts drifted by up to 94 seconds over several weeks."
      - "Pointed chrony at two internal time servers, stepped the clocks during maintenance and added an alert at 250 ms of offset."
    reworded: "chrony on the realm boxes, check they're all still in sync"
    symptom: "world boss spawns over a minute early on some realms, and those same ones reject fresh sessions with 'token used before issued'"

  - task: "Shrink Ironreach delta patches by stabilising pak layout"
    ticket: "BLD-589"
    repos: ["patchsmith", "build-scripts"]
    outcomes:
      - "Asset order inside the pak files changed on every cook, so nearly every chunk differed between versions."
      - "Pinned the order to the previous release, aligned entries to 1 MB and split paks by map. The last hotfix would have been 240 MB instead of 18 GB."
      - "The new layout costs one full download, so it ships with the next season."
    decisions:
      - "Accepted a 3% larger install in return for the alignment padding."
    reworded: "pak ordering work for smaller diffs, want to verify it on the release branch"
    symptom: "we changed two weapon stats and players had to download 18 gigs"

  - task: "Apply default-deny network policies to the game server namespaces"
    ticket: "SEC-508"
    repos: ["cluster-addons", "fleet-config"]
    outcomes:
      - "The penetration test showed that a compromised game server could reach the payments and accounts databases."
      - "Built an allowlist from a week of flow logs: DNS, the results API, telemetry and the anti-cheat backend."
      - "Enforced on staging and in us-west; the other regions are in audit mode."
    decisions:
      - "Game servers first, because they parse untrusted packets in C++."
    reworded: "enforce the netpols in the remaining regions"
    symptom: "pentesters got from a match pod straight to the payments db, and the retest is next week"

  - task: "Size committed use discounts for next year's compute"
    repos: []
    outcomes:
      - "Twelve months of usage show a floor of 5,200 vCPUs. Recommended committing to 4,400, saving about $410k a year. The proposal is with finance; nothing has been bought."
    decisions:
      - "One year rather than three, because player numbers are too uncertain."
    reworded: "finance replied on the CUD proposal, can we rerun the numbers"
    symptom: "How many cores do we use even on the quietest night, and how much cheaper would they be if we promised Google we'd keep them?"

  - task: "Decommission the Skyraiders backend after the game's sunset"
    ticket: "PLAT-955"
    repos: ["skyraiders-infra", "dns-zones"]
    outcomes:
      - "Shut down 14 EC2 instances and the MySQL database, and archived a final dump."
      - "The API hostname now serves a static end-of-service message for old clients."
      - "The AWS account can be closed when the refund window ends in 60 days."
    decisions:
      - "Keep the domain indefinitely, since installed clients still trust it."
    reworded: "last steps of the skyraiders teardown"
    symptom: "are we still paying amazon for that old flying game we closed?"

  - task: "Add breaking-change checks for the client protobuf API"
    repos: ["protos", "shared-workflows"]
    outcomes:
      - "A renumbered field had left console clients one version behind with empty loadouts."
      - "buf breaking now runs on every PR against the oldest client release still supported. Reserved 14 deleted field numbers."
    decisions:
      - "Compare with the oldest live release instead of main, because console certification holds clients back for weeks."
    reworded: "the buf check on the protos repo, I need to move its baseline tag"
    symptom: "backend changed a message definition and people on the previous console build lost their loadouts. can CI catch that"

  - task: "Host the player status page outside our own infrastructure"
    repos: ["status-site", "dns-zones"]
    outcomes:
      - "status.example.com ran in the production cluster and failed along with it. It is now a static site with a different provider, fed by external probes."
      - "Community managers can post updates without an engineer. The launcher banner still reads the old feed."
    decisions:
      - "Its editors do not sign in through our SSO, so that it can be updated when that is down too."
    reworded: "point the launcher banner at the new externally hosted status page"
    symptom: "in the last outage the site that tells players we're down was also down"

  - task: "Stop the daily reward job from running twice"
    repos: ["almanac"]
    outcomes:
      - "The schedule was 01:30 Europe/London, which occurred twice when the clocks went back, so the login chest was mailed twice."
      - "Moved all nine almanac schedules to UTC and keyed each run by game day."
    decisions:
      - "Reset time now shifts by an hour locally in summer; the community team will announce it."
    reworded: "almanac DST bug, confirm every schedule is utc now"
    symptom: "everyone got two login chests the night the clocks changed"

  - task: "Build a reservation system for console devkits in the test lab"
    repos: ["kitbook", "build-scripts"]
    outcomes:
      - "kitbook leases the 24 PS5 and Xbox kits to people or to automated smoke tests, and power-cycles them between leases."
      - "CI now waits for a free kit instead of using a fixed address. Switch kits are not supported yet."
    decisions:
      - "Six kits are kept for people during office hours."
    reworded: "add switch to the devkit booking tool"
    symptom: "QA is halfway through a repro on a PS5 and the nightly automation installs a new build over the top of them"

  - task: "Add malware scanning and metadata stripping to player emblem uploads"
    ticket: "SEC-521"
    repos: ["crestmaker", "infra-terraform"]
    outcomes:
      - "A bug bounty report showed that crestmaker served uploaded files unchanged, including SVGs with scripts and photos with GPS tags."
      - "Uploads now land in a quarantine bucket, are scanned and re-encoded to PNG, and are served from a cookieless domain."
      - "The backfill of 2.4 million existing images is 60% done."
    decisions:
      - "Dropped SVG support rather than sanitising it; under 1% of uploads used it."
    reworded: "how far along is the crestmaker re-encode backfill?"
    symptom: "a researcher got javascript to run on our site through a custom clan logo"

unrelated:
  - "set up a BigQuery sandbox for the new user research team"
  - "Can you add a Grafana panel showing concurrent players by platform for the TV in the lobby?"
  - "the office guest wifi portal wont load"
  - "TeamCity licence renewal is due, how many agent seats are we entitled to and who gets the invoice"
  - "We need to geo-block loot box purchases in Belgium. Where would that rule best live?"
  - "write a job description for a senior SRE, should mention GKE and Terraform"
  - "Perforce trigger to reject changelists with no Jira reference in the description"
  - "migrate the team wiki from Confluence server to cloud"
  - "add a Korean profanity word list to parley"
  - "Marketing wants a landing page for the new game's teaser by Thursday. It's static with a countdown, and it can't go live before 17:00."
  - "what licences do the third party libs in the launcher use? legal needs a credits file"
  - "gatehouse needs Sign in with Discord as a linking option, can you register the oauth app and wire up the callback"
  - "UPS in the server room is beeping"
  - "need a GPU node pool for the ML team's toxicity model training"
  - "Airflow DAG for the monthly royalty report fails with KeyError: 'territory_code'"
  - "draft Q3 roadmap slides for the platform team"
  - "how do I swap my pagerduty shift with someone for the week I'm on holiday"
  - "Set up Twitch Drops for the anniversary stream. We need an endpoint they can call and a test campaign."
  - "tillpoint has to show prices in Turkish lira from next month"
  - "our Jira automation stopped moving tickets to done on GitHub merge"
  - "evaluate Backstage for us"
  - "Can we get a read-only Kafka UI so devs can browse messages on staging?"
  - "the motion capture stage needs a 25GbE switch, help me compare two quotes"
  - "Android build rejected by Play Console: target API level must be at least 35"
  - "add CODEOWNERS to the service-charts repo"
  - "Localization vendor wants to drop translated strings on SFTP. Can we give them an endpoint and auto import the files?"
  - "podium needs an admin call to remove a banned cheater's score"
  - "Discourse forum upgrade keeps failing on a plugin"
  - "explain the diffrence between NATS and Kafka for my intern talk"
  - "generate SBOMs for the backend releases, the publisher's contract asks for them"
  - "We're merging two low-population Mossvale realms. Need a plan for character name collisions."
  - "rename master to main in patchsmith"
  - "Wwise licence server is unreachable from the audio rooms"
  - "can Sentry auto assign launcher issues to the right team by file path"
  - "set up a phishing simulation for all staff in October"
  - "I need 50,000 single-use promo codes for an energy drink tie-in, and somewhere safe to hand them over."
  - "Terraform module for Pub/Sub topics with a dead letter queue, the social team asked for one"
  - "laptop disk encryption compliance report from Intune"
  - "What would it take to enforce playtime limits for minors in the Chinese release?"
  - "herald should support quiet hours per player timezone, where do we store the preference"
  - "convert the python helpers in build-scripts from pip to uv"
  - "the Houdini render nodes can't mount the NAS after the firmware update"
  - "Gamescom booth needs an offline LAN setup for 12 demo PCs. What hardware do we ship?"
  - "ClickHouse query for day 7 retention by acquisition channel pls"
  - "set up a shared Ironreach and Mossvale calendar for release freezes"
  - "Okta sign-in page still has the old studio logo"
  - "cyber insurance questionnaire is due friday, help me with the physical security section"
  - "public stats API for fan sites: how should we issue developer keys and docs?"
  - "helm lint says: nil pointer evaluating interface {}.annotations in my new chart for the survey service"
  - "Can we stream the editor to remote animators with Parsec? Their tablets lose pen pressure over RDP."
  - "Fastly redirect from /careers to the new recruiting site"
  - "write a postmortem template that producers will actually read"
  - "our npm package for the web shop UI kit needs a private registry"
  - "satchel needs a new column for item dye colour, can you review the migration"
  - "Tableau extract refresh has been failing since monday, something about an ODBC driver"
  - "Is there a way to get carbon footprint figures for our hosting? It's for the annual sustainability report."
  - "add a shellcheck pre-commit hook to realm-ansible"
  - "Argo CD UI should show a link to each app's README"
  - "the discord bot that posts patch notes is cutting them off at 2000 chars"
  - "Epic Games Store release: need to set up their sandboxes and achievements config"
  - "A/B test assignment looks skewed, 54/46 instead of even. Can you check the hashing?"
  - "order replacement RAM for the lighting team's workstation, memtest is failing"
  - "Unreal editor crashes on startup with the latest NVIDIA driver, can we pin the old one through group policy"
  - "how do I export a Grafana dashboard as a weekly PDF"
  - "We're acquiring a small studio and need to merge their Google Workspace into ours. What's the order of operations?"
  - "The Ironreach community cup needs a bracket service. Double elimination, about 256 teams. Build or buy?"
  - "dialboard needs a dark mode, lol. where's its frontend even built"
  - "merch store on Shopify needs a stock feed from the warehouse"
  - "Apple's review says Pocket Siege is missing a privacy manifest for one of the ad SDKs"
  - "put together a reading list on Go and protobuf basics for the new graduate"
  - "can github actions label PRs by size automatically"
  - "Steam Deck verification flagged that the launcher doesn't bring up the on-screen keyboard"
  - "need a tabletop exercise scenario about ransomware in the finance department"
  - "Redis licence change: does it affect us legally if we only use it internally?"
  - "Slack huddles don't pick up the meeting room mics"
  - "The narrative team wants a self-hosted LLM for drafting NPC barks. What would we need to run one?"
  - "guildhall should let leaders rename a guild once a month, estimate the backend work"
  - "fix broken links in the architecture docs and redo the diagrams in mermaid"
  - "press needs watermarked review builds so we can trace leaked footage"
  - "Vault transit engine for encrypting survey free text, is that a sensible use?"
  - "Pocket Siege install postbacks from AppsFlyer have the wrong campaign ids. Marketing noticed yesterday. Can you check the mapping?"
  - "someone left a .uasset exclusively checked out in perforce and went on holiday, unlock it"
  - "should we move the WordPress dev blog to a static site generator"
  - "We need a cross-progression design so Switch and PC share a battle pass. Can you sketch the account merge rules?"
  - "how do I get the current GKE context into my zsh prompt"
  - "Unity seats audit, who hasn't opened it in 90 days"
  - "set up Coverity for the ironreach-server C++ code"
  - "bazaar needs a 5% sales tax on listings as a gold sink, which config holds the fee?"
  - "someone registered a lookalike domain selling fake beta invites, how do we file a takedown"
  - "Support wants Zendesk tickets routed by language. Can you set up the triggers?"
  - "make TeamCity post a message in the art channel when the lighting bake finishes"
  - "plan the rack move to the new office in june"
  - "Ironreach spectator feed needs a 3 minute delay for the broadcast partner"
  - "golangci-lint v2 config migration, getting 'unsupported version of the configuration'"
  - "can we publish a Mossvale year-in-review page with each player's stats in december"
  - "the dbt model for ad revenue is using last year's exchange rates"
  - "Need an IPv4 inventory in NetBox for the office VLANs, it's all in a spreadsheet at the moment."
  - "add a wishlist endpoint to tillpoint for the web team"
  - "accessibility audit says the account site has no keyboard focus styles, who deploys that css"
  - "R&D tax credit claim needs hours per project from Tempo timesheets, can you pull an export"
