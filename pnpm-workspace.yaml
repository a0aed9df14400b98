packages:
  - packages/*
  - apps/*
  - tests

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true

catalog:
  "@axe-core/playwright": ~4.13.0
  "@playwright/test": 1.66.1
  "@types/pngjs": ^6.0.5
  assemblyscript: 0.28.20
  bowling: 1.4.3
  commander: ^14.0.0
  image-meta: ^0.3.1
  jpeg-js: ^0.4.4
  picocolors: ^1.1.1
  pngjs: ^7.0.0
  react: 19.3.1
  react-dom: 19.3.1
  string-width: ^7.2.0
  vite: 8.4.5
