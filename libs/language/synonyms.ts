/** Each line names one thing, so that a student's name for it can be said in another way. */
export const SYNONYMS: string[][] = `
  概率, probability, prob
  统计, statistics, stats
  离散数学, discrete mathematics, discrete maths, discrete math, discrete
  数字电路, digital circuits, digital logic, digital electronics, circuits
  模拟电路, analog circuits, analogue circuits
  线性代数, 线代, linear algebra, linalg
  高等数学, 高数, 微积分, calculus
  数学, mathematics, maths, math
  数据结构, data structures
  算法, algorithms
  操作系统, operating systems, os
  计算机网络, computer networks, networks
  数据库, databases, db
  编译原理, compilers
  英语, english
  物理, physics
  化学, chemistry
  生物, biology
  经济, economics
  历史, history
  心理, psychology
  problem set, pset, psets, p set, ps
  essay, paper
  report, writeup, write up
  meeting, mtg
  appointment, appt
  flashcards, flash cards, cards
  shift, work
  单词, 词汇, vocabulary
  马克思主义基本原理, 马原
  毛泽东思想, 毛概
  思想道德, 思修`
  .trim()
  .split(/\n\s*/)
  .map((line) => line.split(', '));
