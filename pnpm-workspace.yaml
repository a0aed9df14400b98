packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true

catalog:
  "@axe-core/playwright": ~4.13.0
  "@playwright/test": 1.66.1
  assemblyscript: 0.28.20
  commander: ^14.0.0
  picocolors: ^1.1.1
  react: 19.3.1
  react-dom: 19.3.1
  string-width: ^7.2.0
  vite: 8.4.5
