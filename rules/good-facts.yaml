# yaml-language-server: $schema=schema.json
# Descriptions and events that imply joy. The whole clause is the cause, and it has no cue.

rules:
  - id: tasty
    position: fact
    emotion: joy
    confidence: 0.6
    cues:
      - لذيذ
      - لزيز
      - شهي
      - طازج
      - طازة
      - فريش
      - مقرمش
      - طري
      - مشبع
      - منعش
      - صحي
      - زاكي
      - بنين
      - لذاذة
    examples:
      - "[الأكل لذيذ]"

  - id: comfortable
    position: fact
    emotion: joy
    confidence: 0.65
    cues:
      - مريح
      - هادئ
      - هادي
      - واسع
      - وسيع
      - فسيح
      - رحب
      - رايق
      - راقي
      - فخم
      - فاخر
      - أنيق
      - شيك
      - مرتب
      - منظم
      - منسق
      - عصري
      - جذاب
      - كشخة
      - شرح
      - مجهز
      - متكامل
      - دافئ
      - منسجم
    examples:
      - "[المكان هادئ ومريح]"

  - id: fair-price
    position: fact
    emotion: joy
    confidence: 0.65
    cues:
      - رخيص
      - معقول
      - مناسب
      - ملائم
      - اقتصادي
      - مجاني
      - موفر
      - في المتناول
      - في متناول
    examples:
      - "[السعر مناسب]"

  - id: courteous
    position: fact
    emotion: joy
    confidence: 0.6
    cues:
      - ودود
      - متعاون
      - بشوش
      - مهذب
      - خدوم
      - لبق
      - محترف
      - احترافي
      - مضياف
      - مبتسم
      - خلوق
      - مؤدب
      - متفهم
      - صبور
      - لطفاء
      - بشوشين
      - أمين
      - متمكن
      - شاطر
      - سنع
      - متجاوب
    examples:
      - "[الموظفون متعاونون]"

  - id: respectable
    position: either
    emotion: joy
    confidence: 0.35
    cues:
      - محترم
    examples:
      - "[خامة] محترمة"

  - id: well-made
    position: fact
    emotion: joy
    confidence: 0.55
    cues:
      - سريع
      - عملي
      - أصلي
      - متين
      - سهل
      - سلس
      - ناعم
      - مظبوط
      - مضبوط
      - مطابق
      - فعال
      - مفيد
      - دقيق
      - متقن
      - متنوع
      - منوع
      - واضح
      - نقي
      - شغال
      - سليم
      - خفيف
    examples:
      - "[التوصيل سريع]"
      - "[المنتج غير مطابق للوصف]"

  - id: well-told
    position: fact
    emotion: joy
    confidence: 0.55
    cues:
      - مشوق
      - شيق
      - مؤثر
      - عميق
      - هادف
      - ملهم
      - مسلي
      - مضحك
      - بليغ
      - محكم
      - مترابط
      - مقنع
      - مبتكر
      - رشيق
      - عذب
      - مبسط
    examples:
      - "[الأسلوب مشوق]"

  - id: good-if-said-of-something
    position: fact
    emotion: joy
    subject: required
    confidence: 0.4
    cues:
      - قوي
      - قريب
      - كبير
      - جديد
      - حديث
      - ثابت
      - غني
      - بسيط
      - كافي
      - متوفر
      - متاح
      - مقبول
      - رومانسي
      - ساخن
      - وفير
    examples:
      - "[الفندق قريب من الحرم]"
    counter_examples:
      - "توقعته رومانسيا"

  - id: high-quality
    position: fact
    emotion: joy
    confidence: 0.45
    cues:
      - (ال)جودة/جودته/جودتها/(ال)نظافة/(ال)مستوى/كفاءة/دقة/احترافية عالي
      - عالي (ال)جودة
      - على مستوى (عالي)
      - أعلى مستوى
      - قمة (في) (ال)نظافة/(ال)ذوق/(ال)احترام/(ال)رقي/(ال)أخلاق
    examples:
      - "[الجودة عالية]"

  - id: virtues
    position: fact
    emotion: joy
    takes: phrase
    inflect: none
    confidence: 0.35
    cues:
      - سهولة
      - حسن
      - قربه
      - لقربه
      - بالقرب
      - ألذ
      - أطعم
      - أنظف
      - أرخص
      - أسرع
      - سرعة (في) (ال)توصيل/(ال)خدمة/(ال)استجابة/(ال)رد
    examples:
      - "[حسن الاستقبال]"

  - id: does-its-job
    position: fact
    emotion: joy
    takes: phrase
    confidence: 0.4
    cues:
      - يرطب
      - ينظف
      - ينضف
      - ينعم
      - يطري
      - يفتح
      - يحمي
      - يمتص
      - يدوم
      - يتحمل
      - يستحمل
      - يدفي
      - يساعد
      - يوفر
      - يناسب
      - يريح
      - يزيل
      - يعالج
      - يطل
      - يلبي
      - يفي
      - يشبع
      - يسهل
      - يهتم
      - يراعي
    examples:
      - "[الكريم بيرطب البشرة]"
      - "[الخامة مش بتستحمل]"
