import type { Vocabulary } from './vocabulary.ts';

export const ARCHITECTURE: Vocabulary = {
  area: 'architecture',
  certain: `
    re ?architect*, re ?platform*, micro ?(service|frontend)s?, monoliths?, event sourc(ed|ing), cqrs, domain driven,
    bounded contexts?, system design, (service|module|domain) boundar*, multi region, service mesh, ports and adapters,
    strangler, (hexagonal|clean|layered|software|system|service|overall) architecture`,
  likely: `
    architect*, event (driven|bus), ddd, adrs?, plugin system, decoupl*, high(ly)? availab*, failover, active active,
    (own|separate|standalone|independent|smaller) (\\w+ )?(services?|deployables?), services? of (its|their) own,
    api gateway, horizontal* scal*, scal* (horizontal*|out), (saga|outbox) pattern, offline first,
    eventual* consisten*, design doc, (propose|sketch|need) an? (\\w+ )?design, tight(ly)? coupl*,
    separation of concerns, \\d+x (the |our )?(traffic|load|users),
    (repository|service|domain|data access|abstraction|persistence|caching) layer,
    distributed (system|setup|lock|transaction|cache)s?,
    (split|break|carv|divid)* (up )?(the|our|this|it) (\\w+ )?(app|application|backend|codebase|system|service|server|api|platform)s? (up|into|apart),
    design (a|an|the|our) (\\w+ ){0,3}(system|platform|service|backend|pipeline|infra*), ground up,
    (full|big|complete) rewrite`,
  pairs: [
    [
      `
        (redesign|restructur|rethink|overhaul|rewrit|reorgani[sz]|rework|untangl|modulari[sz]|carv)*,
        design (a|an|the|how), (break|split)* (up|apart|out)`,
      `
        back ?end, code ?base, layers?, layering, platform, pipeline, monorepo, (data|domain) model, services,
        state management, infra*, (whole|entire) (app|system|project|thing), distributed, scal(e|es|able),
        from (scratch|the ground), regions, subsystem`,
    ],
    [
      `
        (switch|mov|replac|convert|port|merg|split|consolidat)(e|ing)? (\\w+ ){0,7}(from|to|with|into), introduc*,
        adopt*, should we, vs`,
      `
        kafka, rabbit ?mq, grpc, graph ?ql, kubernetes, k8s, serverless, monorepo, message (queue|broker|bus),
        between (the |our )?services`,
    ],
  ],
  hints: `
    (re)?structur(e|ing), (re)?design*, propos*, rfc, trade ?offs?, layer(s|ing), services, back ?end, boundaries,
    coupl*, modular*, scal(e|es|ing|able|ability), distributed,
    (many|multiple|several) (machines|nodes|servers|regions|teams), independent*, event based, queues?,
    (throughout|across) (the|all|our) (\\w+ )?(app|codebase|system|stack), long term, depends on everything, circular,
    (job|whole|entire) system, platform, foundation*, core, abstractions?, data (flow|fetching|access), outgrow*,
    carv*, (one|single) (big|giant|huge|server|process), deployments, talk (to each other|over), write (a|up a) plan,
    orm, strategy, approach, overhaul*, rethink*, brokers?, \\d+ ?[mk] (users|requests), (re)?organi[sz]e, modules,
    dependency (rules|graph|direction), share a (db|database), deployable, (the|our) (repo|codebase) into,
    think (it )?through`,
  unless: `
    arm, arm64, armv7, aarch64, x86, x64, amd64, risc*, cpus?, gpus?, apple silicon, (32|64) bit, docker image,
    cross compil*, binar(y|ies), wheels?, transformers?, resnet, cnn, blog, architecture md, readme, diagram`,
  paths: 'architecture',
};
